import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { replaceFile } from '../../base/atomic-file';
import { findLeftovers, temporaryName } from '../../base/leftovers';
import { runProgram } from '../../base/run-program';
import { makeWorkDir, recordChild } from '../../base/work-dir';
import { posixTest } from '../support/platforms';
import { read } from '../support/runs';
import { tempDir } from '../support/temp';

const node = (script, options) => runProgram(process.execPath, ['-e', script], options);
const FOREVER = 'setInterval(() => {}, 1000)';

test('a tool gives its output, or a clause that says how it failed', async () => {
  expect(await node('process.stdin.pipe(process.stdout)', { input: 'é' })).toEqual({
    code: 0,
    stdout: 'é',
    stderr: '',
  });
  expect((await node('throw new TypeError("no")')).failure).toBe('exited with code 1: TypeError: no');
  expect((await node(FOREVER, { timeoutMs: 50 })).failure).toBe('did not finish in 0.05 s');
  await expect(node(FOREVER, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  await expect(runProgram('no-such-tool-anywhere', [])).rejects.toMatchObject({ code: 'ENOENT' });
});

test('a tool gets the environment that it is given, and no more', async () => {
  process.env.HIDDEN_TOKEN = 'secret';
  const script = 'console.log(JSON.stringify([process.env.HIDDEN_TOKEN, process.env.PATH]))';
  const seen = async (env) => JSON.parse((await node(script, { env })).stdout);
  expect(await seen({ PATH: 'only' })).toEqual([null, 'only']);
  expect(await seen({ PATH: 'only', HIDDEN_TOKEN: undefined })).toEqual([null, 'only']);
  delete process.env.HIDDEN_TOKEN;
});

test('a write that fails leaves the old file, and nothing else', async () => {
  const dir = tempDir({ a: 'old' });
  const halfWay = async (temp) => {
    writeFileSync(temp, 'ne');
    throw new Error('full');
  };
  await expect(replaceFile(path.join(dir, 'a'), halfWay)).rejects.toThrow('full');
  expect([readdirSync(dir), read(dir, 'a').toString()]).toEqual([['a'], 'old']);
});

test("only a dead run's files are leftovers: not a live one's, nor another container's", async () => {
  const child = spawn(process.execPath, ['-e', '']);
  await once(child, 'exit');
  const live = temporaryName();
  const dead = live.replace(`-${process.pid}-`, `-${child.pid}-`);
  const foreign = dead.replace(/tmp1-\w+/, 'tmp1-elsewhere');
  const dir = tempDir({ [live]: '', [dead]: '', [foreign]: '', 'profsym-notes': '' });
  expect(findLeftovers(dir)).toEqual([path.join(dir, dead)]);
});

posixTest('clearing a work folder ends its helper, but not a stranger that has a recorded id', async () => {
  const dir = makeWorkDir();
  const [helper, stranger] = [[dir.path], []].map((args) =>
    spawn(process.execPath, ['-e', FOREVER, ...args]),
  );
  for (const child of [helper, stranger]) recordChild(path.join(dir.path, 'below'), child);
  dir.remove();
  stranger.kill('SIGTERM');
  const endings = await Promise.all([helper, stranger].map((child) => once(child, 'exit')));
  expect(endings.map(([, signal]) => signal)).toEqual(['SIGKILL', 'SIGTERM']);
});
