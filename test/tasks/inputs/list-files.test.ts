import { execFileSync } from 'node:child_process';
import { statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../../tasks/inputs/list-files';
import { isWrittenSince, takeSnapshot } from '../../../tasks/inputs/snapshot';
import { posixTest } from '../../support/platforms';
import { until } from '../../support/runs';
import { tempDir } from '../../support/temp';

const names = ({ files }) => files.map(({ name }) => name);

posixTest('loops of links end, each file comes once under its own name, and a pipe is never opened', () => {
  const [dir, outside] = [tempDir({ 'z/p.json': '', 'out/old.json': '' }), tempDir({ 'q.json': '' })];
  const links = {
    'a-alias': 'z',
    'z/up': '..',
    above: '..',
    top: '/',
    self: 'self',
    profile_gone: 'nowhere',
    gone: 'nowhere',
    ext: outside,
    'to-out': 'out/old.json',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(dir, name));
  execFileSync('mkfifo', [path.join(dir, 'profile_pipe.json')]);

  const listing = listFiles([dir], [path.join(dir, 'out')]);
  expect(names(listing)).toEqual(['z/p.json', 'ext/q.json']);
  expect(listing.skipped).toEqual([
    { input: 'profile_gone', reason: expect.stringContaining('does not exist') },
    { input: 'self', reason: expect.stringContaining('loop') },
  ]);
});

test('paths that overlap give each file once', () => {
  const dir = tempDir({
    'a/p.json': '',
    'q.json': '',
    '.git/x': '',
    '.profsym-1.partial': '',
    'profsym-binaries/lib': '',
  });
  const listing = listFiles([dir, path.join(dir, 'a'), path.join(dir, 'q.json'), dir]);
  expect(listing.files.map(({ name, named }) => [name, named])).toEqual([
    ['a/p.json', false],
    ['q.json', true],
  ]);
});

posixTest('a snapshot notices a rewrite that keeps the size and the time, and survives JSON', async () => {
  const dir = tempDir({ same: 'a', rewritten: 'a' });
  const file = path.join(dir, 'rewritten');
  utimesSync(file, 1000, 1000);
  const { ctimeMs } = statSync(file);
  const snapshot = JSON.parse(JSON.stringify(takeSnapshot([dir, path.join(dir, 'absent')])));
  await until(() => Date.now() > ctimeMs + 20);
  writeFileSync(file, 'b');
  utimesSync(file, 1000, 1000);
  writeFileSync(path.join(dir, 'new'), '');
  const files = listFiles([dir]).files.filter((listed) => isWrittenSince(snapshot, listed));
  expect(names({ files })).toEqual(['new', 'rewritten']);
});
