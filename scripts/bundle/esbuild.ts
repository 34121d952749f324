import path from 'node:path';
import { type BuildOptions, buildSync } from 'esbuild';
import { licenceText } from './licences';

export const ROOT = path.join(__dirname, '../..');

/** Text by file name. */
export type Files = Record<string, string>;

/** Gives NAME.js for each entry point, and the licences of the packages inside. The bytes depend on no path. */
export function bundle(...builds: BuildOptions[]): Files {
  const results = builds.map((options) =>
    buildSync({
      platform: 'node',
      target: 'node20',
      format: 'cjs',
      ...options,
      absWorkingDir: ROOT,
      outdir: 'dist',
      write: false,
      metafile: true,
      bundle: true,
      // A native import() fails where a test runner, such as jest, loads the API.
      supported: { 'dynamic-import': false },
      // Module paths appear in the output, and node_modules may be a link to anywhere.
      preserveSymlinks: true,
      // Its UMD build loads its parts in a way that no bundler can follow.
      alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js', ...options.alias },
      // Piscina loads it only to lower a thread's priority.
      external: ['@napi-rs/nice', ...(options.external ?? [])],
      logLevel: 'warning',
    }),
  );
  const outputs = results.flatMap(({ outputFiles }) => outputFiles);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  return {
    ...Object.fromEntries(outputs.map((file) => [path.basename(file.path), file.text])),
    'THIRD-PARTY-LICENSES.txt': licenceText(ROOT, inputs),
  };
}
