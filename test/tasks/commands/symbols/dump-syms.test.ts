import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pack } from '../../../../toolchain/archive/pack';
import { digestFiles, sha256, treeDigest } from '../../../../toolchain/digest';
import { archivePlatform, entryFile } from '../../../../toolchain/platform';
import { buildLibrary } from '../../../support/binaries';
import { serve } from '../../../support/loopback';
import { tempDir } from '../../../support/temp';
import { ownPins, user } from '../../../toolchain/support';
import { dumpSymsPath, fetchDumpSyms } from './tools';

beforeAll(...fetchDumpSyms);

const NO_PATH_GIVEN = { env: { PROFSYM_DUMP_SYMS: '' } };

const packArgs = (flag) => [
  'symbols',
  'pack',
  flag,
  path.dirname(buildLibrary().unstripped),
  '--out',
  'a.zip',
];
const PACKED = { code: 0, stderr: expect.stringContaining('libwork.so: functions and lines') };

/** The real dump_syms in an archive on a loopback server, and a user whose pins name it. */
async function publish() {
  const entry = entryFile('dump_syms');
  const dir = path.join(tempDir({ [`dump_syms/${entry}`]: readFileSync(await dumpSymsPath()) }), 'dump_syms');
  await pack(dir, `${dir}.tar.gz`, entry);
  const bytes = readFileSync(`${dir}.tar.gz`);
  const server = { requests: 0 };
  const url = await serve((_, response) => {
    server.requests++;
    response.end(bytes);
  });
  const tree = treeDigest(await digestFiles(dir));
  const archive = { size: bytes.length, sha256: sha256(bytes), tree, locations: [`${url}/dump_syms.tar.gz`] };
  const { tools } = ownPins();
  tools.dump_syms.archives = { [archivePlatform('dump_syms')]: archive };
  return { server, me: user(tools, NO_PATH_GIVEN) };
}

test('dump_syms is fetched when a binary first needs it, and never again', async () => {
  const { server, me } = await publish();
  const sym = tempDir({ 'a.sym': `MODULE Linux x86_64 ${'1'.repeat(32)}0 a\nFUNC 10 8 0 f\n` });
  await me.ok('symbols', 'pack', sym, '--out', 'symbols.zip');
  expect([server.requests, me.stored()]).toEqual([0, []]);

  const args = packArgs('--require-pinned');
  expect(await me.run(...args)).toMatchObject(PACKED);
  expect(await me.run(...args)).toMatchObject(PACKED);
  expect(server.requests).toBe(1);
});

test('where it may not be built, --dump-syms is the way out', async () => {
  const me = user(undefined, NO_PATH_GIVEN);
  me.edit((tools) => delete tools.dump_syms.archives);
  const args = packArgs('--no-build');
  expect(await me.run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining('dump_syms') });
  expect(await me.run(...args, '--dump-syms', await dumpSymsPath())).toMatchObject(PACKED);
});

test('table needs no dump_syms, and still takes the flag', async () => {
  const table = ['symbols', 'table', '--no-build', buildLibrary().unstripped, '--dump-syms', 'absent'];
  expect(await user(undefined, NO_PATH_GIVEN).ok(...table)).toContain('hidden');
});
