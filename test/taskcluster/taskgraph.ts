// The real taskgraph, from PyPI, on a scratch copy of this project.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { commitAll } from '../package/project-copy';
import { ROOT, testEnv } from '../support/cli';
import { serve } from '../support/loopback';
import { tempDir } from '../support/temp';

const VERSION = '24.5.1';
const VENV = path.join(ROOT, `node_modules/.cache/taskgraph-${VERSION}`);
const WINDOWS = process.platform === 'win32';
export const PYTHON = path.join(VENV, WINDOWS ? 'Scripts/python.exe' : 'bin/python');

export function installTaskgraph() {
  const done = path.join(VENV, 'installed');
  if (existsSync(done)) return;
  try {
    execFileSync(WINDOWS ? 'python' : 'python3', ['-m', 'venv', '--clear', VENV]);
    execFileSync(PYTHON, ['-m', 'pip', 'install', '--quiet', `taskcluster-taskgraph==${VERSION}`]);
  } catch (error) {
    throw new Error('This test needs Python 3.9 or later with venv (Debian: python3-venv), and PyPI.', {
      cause: error,
    });
  }
  writeFileSync(done, '');
}

/** Commits `files` on top, since taskgraph hashes only what is committed, and gives the tasks by label. */
export async function generateGraph(project, files = {}) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
    writeFileSync(path.join(project, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  commitAll(project);

  const output = path.join(tempDir(), 'graph.json');
  const args = ['full', '--json', '--parameters', 'taskcluster/parameters.yml', '--output-file', output];
  const requests = [];
  const rootUrl = await serve((request, response) => {
    requests.push(request.url);
    response.writeHead(404).end();
  });
  await promisify(execFile)(PYTHON, ['-c', 'import sys, taskgraph.main as m; sys.exit(m.main())', ...args], {
    cwd: project,
    env: testEnv({ TASKCLUSTER_ROOT_URL: rootUrl }),
  });
  expect(requests).toEqual([]);
  return JSON.parse(readFileSync(output, 'utf8'));
}

export const fetchesOf = ({ task }) => JSON.parse(task.payload.env.MOZ_FETCHES?.['task-reference'] ?? '[]');

/** What run-task starts, on a worker that takes its command as a list. */
export function commandOf({ task }) {
  const { command } = task.payload;
  const words = Array.isArray(command[0]) ? command.at(-1) : command;
  return words.slice(words.indexOf('--') + 1);
}
