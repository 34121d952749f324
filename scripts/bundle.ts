// Bundles each entry point with its dependencies into dist/, so that a start reads one file.
import { chmodSync, existsSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';

const root = path.join(__dirname, '..');

const ENTRY_POINTS = {
  cli: 'tasks/cli/main.ts',
  index: 'tasks/index.ts',
  worker: 'tasks/batch/worker.ts',
  symbolicator: 'symbolicator/main.ts',
};

buildSync({
  absWorkingDir: root,
  entryPoints: Object.entries(ENTRY_POINTS)
    .filter(([, file]) => existsSync(path.join(root, file)))
    .map(([out, file]) => ({ in: file, out })),
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  logLevel: 'warning',
});
chmodSync(path.join(root, 'dist/cli.js'), 0o755);
