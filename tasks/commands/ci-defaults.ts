import type { RunOptions } from './run-options';
import { checkoutOfJob } from '../ci/checkout';
import { symbolsAtHand } from '../ci/symbols-at-hand';
import { resolveTaskArtifact } from '../ci/task-artifacts';
import { uploadDir, uploadedUrl } from '../ci/upload-dir';

/**
 * Fills in what the options leave open from a Taskcluster task, a GitHub job or a local Firefox build.
 * `paths` stays undefined if there is no upload folder either. Applying it twice changes nothing.
 */
export function withCiDefaults(options: RunOptions, env: NodeJS.ProcessEnv): RunOptions {
  const upload = uploadDir(env);
  const paths = options.paths?.length ? options.paths : upload ? [upload] : undefined;
  const named = (options.symbols ?? []).map((source) => resolveTaskArtifact(source, env));
  const resultsDir = options.out ?? paths?.[0];
  const checkout = checkoutOfJob(env);
  return {
    ...options,
    paths,
    // Added, not replaced: naming a server for system libraries must not lose the build's own symbols.
    symbols: [...new Set([...named, ...symbolsAtHand(env)])],
    sourceRepo: options.sourceRepo ?? checkout.repo,
    sourceRev: options.sourceRev ?? checkout.rev,
    sourceRoot: options.sourceRoot ?? checkout.root,
    artifactUrl: options.artifactUrl ?? (resultsDir && uploadedUrl(resultsDir, env)),
  };
}
