// Bundles each entry point with its dependencies, so that a start reads one file and nothing needs installing.
//   bundle.ts                      builds dist/
//   bundle.ts action [DIR]         builds the GitHub Action into DIR (default: action/)
//   bundle.ts check-action [DIR]   fails if DIR is not what `action` would build
import { existsSync } from 'node:fs';
import path from 'node:path';
import { bundle, type Files, ROOT } from './bundle/esbuild';
import { differences, writeFiles } from './bundle/folder';

const present = (entries: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(path.join(ROOT, file))));

const SHARED = { worker: 'tasks/batch/worker.ts', symbolicator: 'symbolicator/main.ts' };

const GITHUB_CLIENTS = {
  entryPoints: { services: 'tasks/action/services-main.ts' },
  // Azure's storage client, an ES module, reads import.meta.url as it loads.
  banner: { js: `'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;` },
  define: { 'import.meta.url': 'moduleUrl' },
  // Only downloading an artifact needs this, and it brings a package that has no licence.
  alias: { 'unzip-stream': 'data:text/javascript,export default {}' },
};

const packageFiles = (): Files =>
  bundle({ entryPoints: present({ ...SHARED, cli: 'tasks/cli/main.ts', index: 'tasks/index.ts' }) });

const actionFiles = (): Files => ({
  ...bundle({ entryPoints: present({ ...SHARED, steps: 'tasks/action/steps.ts' }) }, GITHUB_CLIENTS),
  'main.js': "require('./steps.js').main();\n",
  'post.js': "require('./steps.js').post();\n",
});

const [chore, actionDir = path.join(ROOT, 'action')] = process.argv.slice(2);
if (chore === undefined) {
  writeFiles(path.join(ROOT, 'dist'), packageFiles());
} else if (chore === 'action') {
  writeFiles(actionDir, actionFiles());
} else if (chore === 'check-action') {
  const stale = differences(actionDir, actionFiles());
  if (stale.length > 0) {
    console.error(`${actionDir} is not what the source builds: ${stale.join(', ')}.`);
    console.error('Run `npm ci && npm run build:action`, and commit the result.');
    process.exitCode = 1;
  }
} else {
  console.error('Usage: bundle.ts [action|check-action [DIR]]');
  process.exitCode = 2;
}
