// Pins and stores that profsym 0.1.0 wrote. The slots' names and receipts are spelled out, as it had them.
import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sha256 } from '../../toolchain/digest';
import { HOST_PLATFORM, entryFile } from '../../toolchain/platform';
import { ROOT } from '../support/cli';
import { tempDir } from '../support/temp';
import { readJson, user } from './support';

const PINS = path.join(ROOT, 'test/fixtures/pins-0.1.0.json');
const ENTRY = entryFile('samply');
const PROGRAM = 'an earlier samply';
const TREE = sha256(`${sha256(PROGRAM)}  ${ENTRY}\n`);

function userWithSlot(digest) {
  const me = user({}, { env: { PROFSYM_SAMPLY: '' } });
  cpSync(PINS, me.pins);
  const slot = path.join(me.home, `tools/samply-0.13.1-${HOST_PLATFORM}-${digest.slice(0, 16)}`);
  cpSync(tempDir({ [`samply/${ENTRY}`]: PROGRAM }), slot, { recursive: true });
  const receipt = { version: 1, tree: TREE, stamp: sha256('gone'), files: { [ENTRY]: sha256(PROGRAM) } };
  writeFileSync(path.join(slot, 'receipt.json'), JSON.stringify(receipt));
  const program = path.join(slot, 'samply', ENTRY);
  chmodSync(program, 0o755);
  return { ...me, program };
}

async function expectItWorks(me, ...flags) {
  await me.ok('pins', 'check');
  expect(await me.ok('toolchain', 'verify')).toContain('samply: ok');
  expect(await me.ok('toolchain', 'prune')).toMatch(/no old version/);
  expect(
    (await me.ok('toolchain', 'fetch', 'samply', 'samply-wasm', '--no-build', ...flags)).split('\n'),
  ).toEqual([me.program, path.join(ROOT, 'prebuilt/samply-wasm/samply.wasm')]);
  // That samply has no patches, so it must not look up names.
  expect((await me.run('toolchain', 'fetch', 'samply', '--patched', '--no-build')).stderr).toMatch(/forbids/);
}

test('its pins open, and find its source build', async () => {
  const checksum = readJson(PINS).tools.samply.source.sha256;
  await expectItWorks(
    userWithSlot(sha256(`[{"crate":"samply","kind":"crate","sha256":"${checksum}"},"samply"]`)),
  );
});

test('its pins with archives for its four platforms open, and find its download', async () => {
  const archive = { size: 1, sha256: sha256('archive'), tree: TREE, locations: ['file:///gone.tar.gz'] };
  const me = userWithSlot(archive.sha256);
  const platforms = ['linux-x64', 'darwin-x64', 'darwin-arm64', 'win32-x64', HOST_PLATFORM];
  me.edit(({ samply }) => (samply.archives = Object.fromEntries(platforms.map((one) => [one, archive]))));
  await expectItWorks(me, '--require-pinned');
});

test("pins from before the module's last patch are brought up to date by the bumps that profsym names", async () => {
  const me = user({}, { env: { PROFSYM_SAMPLY: '' } });
  cpSync(path.join(ROOT, 'pins.json'), me.pins);
  const { tools } = readJson(me.pins);
  const last = Object.keys(tools.samply.source.patches).at(-1);
  me.edit((earlier) => {
    for (const name of ['samply', 'samply-wasm']) delete earlier[name].source.patches[last];
    earlier['samply-wasm'].packaged = sha256('an earlier module');
  });
  expect((await me.run('pins', 'check')).stderr).toContain('pins bump samply-wasm');

  const { version } = tools.samply;
  expect(await me.ok('pins', 'bump', 'samply-wasm', version)).toContain('bump the other to match');
  const table = await me.ok('pins', 'bump', 'samply', version);
  expect(table).toMatch(
    new RegExp(`Patches \\| \\d+ unchanged \\| ${path.basename(last)} \\(\\w+\\), \\d+ unchanged \\|`),
  );
  expect(readJson(me.pins).tools).toEqual(tools);
});
