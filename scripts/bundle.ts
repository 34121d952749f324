// Bundles each entry point with its dependencies, so that a start reads one file and nothing needs installing.
//   bundle.ts                      builds dist/
//   bundle.ts action [DIR]         builds the GitHub Action into DIR (default: action/)
//   bundle.ts check-action [DIR]   fails if DIR is not what `action` would build
import path from 'node:path';
import type { BuildOptions } from 'esbuild';
import { bundleSymbolicator } from '../toolchain';
import { bundle, type Files, ROOT } from './bundle/esbuild';
import { differences, writeFiles } from './bundle/folder';

/** Only GitHub's REST API and the download of an artifact need these, and the action uses neither. */
const UNUSED = Object.fromEntries(
  [
    '@actions/github',
    '@actions/github/lib/utils',
    '@octokit/plugin-request-log',
    '@octokit/plugin-retry',
    'undici',
    'unzip-stream',
  ].map((name) => [name, 'data:text/javascript,module.exports = {}']),
);

/** Large packages that most runs don't need. Each gets a file of its own. */
const FOR_SOURCE_MAPS = ['@babel/parser', '@jridgewell/trace-mapping'];
const SELDOM_LOADED = [...FOR_SOURCE_MAPS, 'diff', 'fflate', 'semver', 'tar', 'xz-decompress'];

/** The build without these packages, and one that gives each a file. */
function apart(build: BuildOptions, packages: string[]): BuildOptions[] {
  const fileOf = (name: string): string => name.replace('@', '').replace('/', '-');
  const alias = Object.fromEntries(packages.map((name) => [name, `./${fileOf(name)}.js`]));
  return [
    { ...build, alias: { ...build.alias, ...alias }, external: Object.values(alias) },
    { entryPoints: Object.fromEntries(packages.map((name) => [fileOf(name), name])) },
  ];
}

/** Only a download loads it, so the action, too, has it in a file of its own. */
const UNDICI: BuildOptions = {
  entryPoints: { undici: 'undici' },
  minify: true,
  keepNames: true,
  lineLimit: 500,
};

const withoutUndici = (build: BuildOptions): BuildOptions => ({
  ...build,
  alias: { ...build.alias, 'undici/index.js': './undici.js' },
  external: [...(build.external ?? []), './undici.js'],
});

const GITHUB_CLIENTS: BuildOptions = {
  entryPoints: { services: 'tasks/frontends/action/services-main.ts' },
  // Azure's storage client, an ES module, reads import.meta.url as it loads.
  banner: { js: `'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;` },
  define: { 'import.meta.url': 'moduleUrl' },
  alias: UNUSED,
  // Our own code stays readable, for its stack traces. This is nearly all other people's.
  minify: true,
  keepNames: true,
  lineLimit: 500,
  legalComments: 'none',
};

/** Each gives NAME.js and NAME.css, which a run only copies into a page. */
const PAGES: BuildOptions = {
  entryPoints: {
    'report-page': 'tasks/report/browser/report/main.tsx',
    'comparison-page': 'tasks/report/browser/comparison/main.tsx',
  },
  platform: 'browser',
  target: ['chrome111', 'firefox121', 'safari16.4'],
  format: 'iife',
  minify: true,
  lineLimit: 500,
  banner: {
    js: '/* Contains Preact (c) Jason Miller and fflate (c) Arjun Barrett, under the MIT licence. */',
  },
};

/** A frontend, with the workers and the symbolicator that it looks for beside itself. */
async function frontendFiles(...builds: BuildOptions[]): Promise<Files> {
  const entryPoints = {
    // Piscina starts this one from its own folder.
    worker: 'node_modules/piscina/dist/worker.js',
    'profile-worker': 'tasks/workers/worker.ts',
    'samply-worker': 'tasks/samply/embedded/worker.ts',
    symbolicator: 'symbolicator/main.ts',
  };
  // The symbolicator is listed above for its licences. Its bytes are those of its pinned archive.
  return {
    ...bundle(...[{ entryPoints }, ...builds].map(withoutUndici), UNDICI, PAGES),
    ...(await bundleSymbolicator(ROOT)),
  };
}

function packageFiles(): Promise<Files> {
  const entryPoints = { cli: 'tasks/frontends/cli/main.ts', index: 'tasks/frontends/api/index.ts' };
  return frontendFiles(...apart({ entryPoints }, SELDOM_LOADED));
}

async function actionFiles(): Promise<Files> {
  return {
    ...(await frontendFiles(
      ...apart({ entryPoints: { steps: 'tasks/frontends/action/steps.ts' }, alias: UNUSED }, FOR_SOURCE_MAPS),
      GITHUB_CLIENTS,
    )),
    'main.js': "require('./steps.js').main();\n",
    'post.js': "require('./steps.js').post();\n",
  };
}

async function main(chore?: string, actionDir = path.join(ROOT, 'action')): Promise<void> {
  if (chore === undefined) {
    writeFiles(path.join(ROOT, 'dist'), await packageFiles());
  } else if (chore === 'action') {
    writeFiles(actionDir, await actionFiles());
  } else if (chore === 'check-action') {
    const stale = differences(actionDir, await actionFiles());
    if (stale.length === 0) return;
    console.error(`${actionDir} is not what the source builds: ${stale.join(', ')}.`);
    console.error('Run `npm ci && npm run build:action`, and commit the result.');
    process.exitCode = 1;
  } else {
    console.error('Usage: bundle.ts [action|check-action [DIR]]');
    process.exitCode = 2;
  }
}

void main(...process.argv.slice(2));
