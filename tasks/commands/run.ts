import type { Context } from '../../base';
import { nameRepository } from '../../symbolicator';
import { runBatch } from '../pipeline/run-batch';
import type { RunResult } from '../pipeline/write-report';
import { batchSettings } from './batch-settings';
import { withCiDefaults } from './ci-defaults';
import type { RunOptions } from './run-options';

export type { RunResult };

/** Symbolicates every profile in `options.paths`, and writes the report. */
export async function run(options: RunOptions, context: Context): Promise<RunResult> {
  const settings = await batchSettings(withCiDefaults(options, context.env), context);
  // A repository that only the CI names is no request.
  if (options.sourceRepo && !options.embedSources && !nameRepository(options.sourceRepo)) {
    context.log.warn(
      '--source-repo has no effect, since the Profiler fetches source only from github.com, *.googlesource.com ' +
        'and Mercurial hosts. Use --embed-sources.',
    );
  }
  return runBatch(settings, context);
}
