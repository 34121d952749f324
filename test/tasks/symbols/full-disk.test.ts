import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { CLI, testEnv } from '../../support/cli';
import { profileAt, reportIn } from '../../support/runs';
import { tempDir } from '../../support/temp';
import { gcab } from '../archives/cabinets';
import { fileWith, host, LIB, openFinder, symText, tarBytes, zipBytes } from './support';

const SYM = symText() + 'STACK CFI 1 x\n'.repeat(200_000);
const served = async (name, body) => `${(await host({ '*': body })).url}${name}`;

test.each([
  ['a zip', async () => fileWith('s.zip', await zipBytes({ 'x.sym': SYM }))],
  ['a tar', () => fileWith('s.tgz', gzipSync(tarBytes({ 'x.sym': SYM })))],
  ['a gzip file', () => tempDir({ 'x.sym.gz': gzipSync(SYM) })],
  ['a cabinet', () => tempDir({ 'libx.so.pd_': gcab(SYM) })],
  ['a file with a byte order mark', () => fileWith('x.sym', `\ufeff${SYM}`)],
  ['a server', () => served('/', SYM)],
  ["a zip's URL", async () => served('/s.zip', await zipBytes({ 'x.sym': SYM }, { compress: false }))],
])('no room for the symbols from %s is an error that says so', async (_, source) => {
  const dir = tempDir({ 'profile_x.json': profileAt(LIB, [0x1000]) });
  // The limit on a file's size stands in for a full disk, which only root could make.
  const args = [
    '-c',
    'ulimit -f 1000; exec "$@"',
    'sh',
    process.execPath,
    CLI,
    'run',
    dir,
    '--symbols',
    await source(),
  ];
  const code = await new Promise((resolve) =>
    execFile('sh', args, { env: testEnv() }, (error) => resolve(error?.code)),
  );
  const { findings } = reportIn(dir).profiles[0];
  expect([code, findings]).toEqual([
    1,
    expect.arrayContaining([
      expect.objectContaining({
        severity: 'error',
        message: expect.stringMatching(/temporary folder.*EFBIG.*TMPDIR/),
      }),
    ]),
  ]);
  expect(readFileSync(path.join(dir, 'profile_x.json'), 'utf8')).toBe(profileAt(LIB, [0x1000]));
});

test('so is a temporary folder that has gone', async () => {
  const finder = openFinder([fileWith('s.zip', await zipBytes({ 'x.sym': symText() }))]);
  rmSync(finder.temp, { recursive: true });
  await expect(finder.find(LIB)).rejects.toThrow(/temporary folder.*ENOENT/);
});
