import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { checkOutAction } from '../tasks/frontends/action/github';
import { CLI, ROOT, startNode } from '../support/cli';
import { copyProject } from './project-copy';

// These build tools and bundles, which takes minutes on a busy machine.
jest.setTimeout(600_000);

let dir;
beforeAll(() => (dir = path.join(checkOutAction(), 'action')));

const read = (name) => readFileSync(path.join(dir, name), 'utf8');
const compare = (root) =>
  startNode('--import', ['tsx', 'scripts/bundle.ts', 'check-action', dir], { cwd: root }).ended;

test("the action carries its packages' licences, and nothing that git would change", () => {
  for (const name of ['@actions/cache', '@actions/core', 'commander']) {
    expect(read('THIRD-PARTY-LICENSES.txt')).toMatch(
      new RegExp(`^${name} [^=]*Permission is hereby granted`, 'm'),
    );
  }
  expect(read('THIRD-PARTY-LICENSES.txt')).not.toContain('no licence declared');
  expect(readdirSync(dir).filter((name) => read(name).includes('\r'))).toEqual([]);
});

test("the command line holds none of GitHub's clients", () => {
  expect(readFileSync(CLI, 'utf8').includes('node_modules/@actions/')).toBe(false);
});

test('a build in another folder, with a linked node_modules, gives the same bytes', async () => {
  const elsewhere = copyProject('another place');
  symlinkSync(
    path.join(ROOT, 'node_modules'),
    path.join(elsewhere, 'another place/node_modules'),
    'junction',
  );
  expect(await compare(path.join(elsewhere, 'another place'))).toMatchObject({ code: 0, stderr: '' });
});

test('the comparison names each file that is stale', async () => {
  appendFileSync(path.join(dir, 'steps.js'), '\n');
  rmSync(path.join(dir, 'worker.js'));
  writeFileSync(path.join(dir, 'old.js'), '');
  expect(await compare(ROOT)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('old.js should be deleted, steps.js differs, worker.js is missing'),
  });
});
