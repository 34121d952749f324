import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSource } from '../../../../tasks/commands/view/source-files';
import { tempDir } from '../../../support/temp';

const context = { env: process.env, signal: new AbortController().signal };

const dir = tempDir({
  'root/src/mix.h': 'inside',
  'root/include/stdio.h': 'a namesake',
  'root/.env': 'no source',
  'root/.git/hook.c': 'version control',
  'root-2/private.h': 'outside',
});
const root = path.join(dir, 'root');
symlinkSync(path.join(dir, 'root-2'), path.join(root, 'link'), 'junction');

test.each([
  path.join(root, 'src/mix.h'),
  'src/mix.h',
  '/builds/worker/src/mix.h',
  'D:\\a\\app\\src\\mix.h',
  'hg:hg.example/app:src/mix.h:abc',
])('finds %s in the checkout', async (file) => expect(await readSource(file, root, context)).toBe('inside'));

test.each([
  path.join(dir, 'root-2/private.h'),
  `${root}/../root-2/private.h`,
  '../root-2/private.h',
  'link/private.h',
  'git:github.com/acme/app:../root-2/private.h:abc',
  'hg:hg.example/app:link/private.h:abc',
  '.env',
  '.git/hook.c',
  '/usr/include/stdio.h',
  '',
])('refuses "%s"', async (file) => {
  await expect(readSource(file, root, context)).rejects.toThrow('is not a source file below');
});

test('shows a file as it was at the revision that was built, or not at all', async () => {
  const cwd = tempDir({ 'src/mix.h': 'as built' });
  const settings = ['-c', 'user.name=t', '-c', 'user.email=t@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) =>
    execFileSync('git', [...settings, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  git('add', '.');
  git('commit', '-m', 'Build');
  writeFileSync(path.join(cwd, 'src/mix.h'), 'edited since');

  const at = (rev) => readSource(`git:github.com/acme/app:src/mix.h:${rev}`, cwd, context);
  expect(await at(git('rev-parse', 'HEAD').trim())).toBe('as built');
  await expect(at('1'.repeat(40))).rejects.toThrow('Fetch that revision');
});
