import { spawn } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.join(__dirname, '../..');
export const CLI = path.join(ROOT, 'dist/cli.js');

// The tests themselves may run in CI, whose variables would change what profsym does.
const CI_VARIABLE = /^(GITHUB_|ACTIONS_|RUNNER_|MOZ_|MOZBUILD_|TASKCLUSTER_|TASK_ID$|RUN_ID$|UPLOAD_DIR$)/;

export function testEnv(overrides = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !CI_VARIABLE.test(name));
  return { ...Object.fromEntries(inherited), ...overrides };
}

/** Starts a Node script. `ended` gives its exit code, signal and output. */
export function startNode(script, args, { env, ...options } = {}) {
  const child = spawn(process.execPath, [script, ...args], { env: testEnv(env), ...options });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream]?.setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const ended = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, ...output }));
  });
  return { child, output, ended };
}

export const profsym = (args, options) => startNode(CLI, args, options).ended;
