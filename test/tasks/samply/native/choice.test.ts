// Which backend answers a run, and what its report says of that.
import { copyFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { buildLibrary, instructionAddresses } from '../../../support/binaries';
import { linuxTest, posixTest } from '../../../support/platforms';
import { profileAt, reportIn, runProfsym } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { buildProgram, recordProgram } from '../../perf/recording';
import { idOf } from '../../symbols/support';
import { faultySamply, withHugeSection } from '../support';

const WITH_OURS = { PROFSYM_HOME: process.env.TEST_NATIVE_STORE };
const elf = buildLibrary('elf-x64', { linkFlags: ['--compress-debug-sections=zlib'] });
const PROFILE = profileAt({ debugName: elf.name, breakpadId: idOf(elf.stripped) }, [
  ...instructionAddresses(elf),
]);

async function run(flags, env, symbols = elf.debug) {
  const cwd = tempDir({ 'a.json': PROFILE });
  await runProfsym(['run', '.', '--symbols', symbols, '--no-build', ...flags], { cwd, env });
  const {
    toolchain,
    profiles: [{ libraries, findings }],
  } = reportIn(cwd);
  const { symbolicator, ...tools } = toolchain;
  const origins = Object.entries(tools).map(([name, { origin }]) => `${name} ${origin}`);
  return { origins, answeredBy: libraries[0].answeredBy, findings };
}

const EMBEDDED = { origins: ['samply-wasm package'], answeredBy: 'samply-wasm' };

test('our own native samply answers if it is in the store, unless the module is asked for', async () => {
  expect(await run([], {})).toMatchObject(EMBEDDED);
  expect(await run([], WITH_OURS)).toMatchObject({ origins: ['samply source-build'], answeredBy: 'samply' });
  expect(await run(['--lookups', 'embedded'], WITH_OURS)).toMatchObject(EMBEDDED);
});

posixTest('any other samply is not even started, unless its look-ups are asked for', async () => {
  const { samply, starts } = faultySamply('() => undefined');
  const fetches = tempDir({ 'samply/samply': '' });
  copyFileSync(samply, path.join(fetches, 'samply/samply'));
  expect(await run(['--samply', samply], {})).toMatchObject(EMBEDDED);
  expect(await run([], { PROFSYM_SAMPLY: samply })).toMatchObject(EMBEDDED);
  expect(await run([], { PROFSYM_SAMPLY: '', MOZ_FETCHES_DIR: fetches })).toMatchObject(EMBEDDED);
  expect(starts()).toEqual([]);
  expect(await run(['--samply', samply, '--lookups', 'native'], {})).toMatchObject({
    origins: ['samply path'],
    answeredBy: 'samply',
  });
  expect(starts()).toHaveLength(1);
});

linuxTest('the report tells the samply that imported from the one that answered', async () => {
  const [program, other] = [buildProgram(), path.join(tempDir(), 'samply')];
  copyFileSync(process.env.PROFSYM_SAMPLY, other);
  const cwd = tempDir({ 'perf.data': recordProgram(program) });
  await runProfsym(['run', '.', '--samply', other], { cwd, env: WITH_OURS });
  expect(reportIn(cwd).toolchain).toMatchObject({
    samply: { origin: 'source-build' },
    'samply-import': { origin: 'path' },
  });
});

function over2GiB() {
  const file = path.join(tempDir(), 'large.debug');
  copyFileSync(elf.debug, file);
  truncateSync(file, 2 ** 31 + 1);
  return file;
}

describe.each([
  ['over 2 GiB', over2GiB],
  ['that unpacks to more than the module holds', () => withHugeSection(elf.debug)],
])('a file %s', (_, make) => {
  posixTest('goes to our native samply', async () => {
    expect(await run(['--lookups', 'embedded'], WITH_OURS, make())).toMatchObject({
      origins: ['samply-wasm package', 'samply source-build'],
      answeredBy: 'samply',
    });
  });

  posixTest('fails, with the way out, if that may not be built', async () => {
    expect((await run([], {}, make())).findings[0]).toMatchObject({
      code: 'server-failed',
      message: expect.stringMatching(/too large for the embedded samply.*--no-build/),
    });
  });
});
