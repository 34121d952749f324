// Stands in for docker-worker and run-task. The fetching is done by taskgraph's own fetch-content.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { testEnv } from '../support/cli';
import { tempDir } from '../support/temp';
import { commandOf, PYTHON } from './taskgraph';

const start = (file, args, options) =>
  new Promise((resolve) => {
    execFile(file, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, log: stdout + stderr }),
    );
  });

/** A task's id: 22 characters, made from its label. */
export const idOf = (label) => createHash('md5').update(label).digest('base64url');

/** Runs a task of the graph, and publishes its artifacts in `cluster`. */
export async function runTask(definition, { cluster, checkout, env: extraEnv }) {
  const home = tempDir();
  const { label, dependencies, task } = JSON.parse(
    JSON.stringify(definition).replaceAll('/builds/worker', home),
  );
  const resolve = (value) =>
    value['task-reference']?.replace(/<([^>]+)>/g, (_, name) => idOf(dependencies[name])) ?? value;
  const env = testEnv({
    ...Object.fromEntries(Object.entries(task.payload.env).map(([name, value]) => [name, resolve(value)])),
    MOZ_FETCHES_DIR: path.join(home, 'fetches'),
    TASKCLUSTER_ROOT_URL: cluster.rootUrl,
    TASK_ID: idOf(label),
    RUN_ID: '0',
    PROFSYM_HOME: path.join(home, 'store'),
    PROFSYM_SAMPLY: '',
    ...extraEnv,
  });
  if (env.VCS_PATH) {
    mkdirSync(path.dirname(env.VCS_PATH));
    symlinkSync(checkout, env.VCS_PATH);
  }
  if (env.MOZ_FETCHES) {
    const taskgraph =
      `${execFileSync(PYTHON, ['-c', 'import taskgraph; print(taskgraph.__path__[0])'])}`.trim();
    const args = [path.join(taskgraph, 'run-task/fetch-content'), 'task-artifacts'];
    const { code, log } = await start(PYTHON, args, { env, cwd: home });
    if (code !== 0) throw new Error(log);
  }

  const words = task.payload.command;
  const cwd = words.includes('--task-cwd') ? words[words.indexOf('--task-cwd') + 1] : home;
  const [program, ...args] = commandOf({ task }).map(resolve);
  const result = await start(program, args, { env, cwd });

  const artifacts = {};
  for (const [prefix, { path: dir }] of Object.entries(task.payload.artifacts)) {
    for (const name of existsSync(dir) ? readdirSync(dir, { recursive: true }) : []) {
      if (statSync(path.join(dir, name)).isDirectory()) continue;
      artifacts[name] = readFileSync(path.join(dir, name));
      cluster.artifacts.set(`${idOf(label)}/${prefix}/${name}`, artifacts[name]);
    }
  }
  return { ...result, artifacts };
}
