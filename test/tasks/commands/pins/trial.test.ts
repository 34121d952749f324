// `pins bump --try` must use the engine on trial, though a run would choose another.
import path from 'node:path';
import { ROOT } from '../../../support/cli';
import { posixTest } from '../../../support/platforms';
import { PROFILE, SYMBOLS } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { repository } from '../../../toolchain/repository';
import { ownTools, user } from '../../../toolchain/support';

const TRY = ['--try', tempDir({ 'primes.json': PROFILE }), ...SYMBOLS, '--json'];

/** Bumps a tool whose 1.0.0 is a copy of `sound`, and whose 2.0.0 is no program at all. */
async function bumpToBroken(tool, entry, sound) {
  const { pin, release } = repository();
  release('2.0.0');
  const commands = [`if grep -q ^1 VERSION; then cp '${sound}' built; else echo 'exit 1' > built; fi`];
  const source = { ...pin.source, commands, files: { [entry]: 'built' } };
  const me = user({ ...ownTools(), [tool]: { version: '1.0.0', source, entry } });
  const result = await me.run('pins', 'bump', tool, '2.0.0', ...TRY);
  expect([result.code > 0, me.tools()[tool].version]).toEqual([true, '1.0.0']);
  expect(result.stderr).toContain(`Trying ${tool} 2.0.0`);
}

posixTest('a samply that does not work fails its trial, though the module would answer', () =>
  bumpToBroken('samply', 'samply', process.env.PROFSYM_SAMPLY),
);

posixTest('a module that does not work fails its trial, though a native samply is named', () =>
  bumpToBroken('samply-wasm', 'samply.wasm', path.join(ROOT, 'prebuilt/samply-wasm/samply.wasm')),
);
