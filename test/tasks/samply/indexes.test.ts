import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { tempDir } from '../../support/temp';
import { filesBelow, fileWith, LIB, symText } from '../symbols/support';
import { startService } from './support';

/** Large enough to get an index. */
const sym = (...first) =>
  symText({ functions: [...first, ...Array.from({ length: 20_000 }, (_, i) => `f${i}`)] });

async function firstFunction(file, home) {
  const service = await startService([file], { env: { PROFSYM_HOME: home } });
  const { frames } = await service.ask(LIB);
  await service.close();
  return frames[0][0];
}

/** An index in which the first address has the second function's entry. */
function swapped(file) {
  const index = readFileSync(file);
  const entries = index.readUInt32LE(44);
  index.copy(index, entries, entries + 16, entries + 32);
  return index;
}

test('a second run uses the index of the first, unless it is damaged', async () => {
  const home = tempDir();
  expect(await firstFunction(fileWith('x.sym', sym('one', 'two')), home)).toBe('one x.c:1');
  const copy = fileWith('renamed.sym', sym('one', 'two'));
  const [index] = filesBelow(home);
  const wrong = swapped(index);
  writeFileSync(index, wrong);
  expect(await firstFunction(copy, home)).toBe('one x.c:1');

  // Only a wrong index with a right checksum can show that the cached one is read.
  writeFileSync(index, wrong);
  renameSync(index, path.join(path.dirname(index), `${wrong.length}-${crc32(wrong).toString(16)}`));
  expect(await firstFunction(copy, home)).toMatch(/^two/);
});

test('two files of one id, size and path never share an index', async () => {
  const [home, file] = [tempDir(), fileWith('x.sym', '')];
  for (const names of [
    ['a', 'longer'],
    ['longer', 'a'],
    ['a', 'longer'],
  ]) {
    writeFileSync(file, sym(...names));
    expect(await firstFunction(file, home)).toBe(`${names[0]} x.c:1`);
  }
  expect(filesBelow(home)).toHaveLength(2);
});
