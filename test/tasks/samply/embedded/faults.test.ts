import { buildLibrary, instructionAddresses, llvmFrames } from '../../../support/binaries';
import { fileWith, idOf, LIB, symText } from '../../symbols/support';
import { embeddedBackend } from '../../../../tasks/samply/embedded/backend';
import { ENGINE, startService, withHugeSection } from '../support';

const GOOD = { status: 'resolved', frames: [['first x.c:1']] };
const elf = buildLibrary('elf-x64', { linkFlags: ['--compress-debug-sections=zlib'] });
const BAD = { debugName: elf.name, breakpadId: idOf(elf.stripped) };
const addresses = instructionAddresses(elf).subarray(0, 2);

/** The real module, but a request about libwork.so goes to one that only does `fault`. */
function failingWith(fault) {
  const section = (id, ...bytes) => [id, bytes.length, ...bytes];
  const exported = (name, kind, index) => [name.length, ...Buffer.from(name), kind, index];
  const bytes = [
    ...Buffer.from('\0asm\x01\0\0\0'),
    ...section(1, 2, 0x60, 1, 0x7f, 1, 0x7f, 0x60, 0, 0),
    ...section(3, 2, 0, 1),
    ...section(5, 1, 0, 16),
    ...section(7, 3, ...exported('memory', 2, 0), ...exported('inbox', 0, 0), ...exported('query', 0, 1)),
    ...section(10, 2, 4, 0, 0x41, 0, 0x0b, fault.length + 2, 0, ...fault, 0x0b),
  ];
  const faulty = embeddedBackend(fileWith('faulty.wasm', Buffer.from(bytes)));
  return {
    ...ENGINE,
    async start(options, context) {
      const both = await Promise.all([ENGINE, faulty].map((backend) => backend.start(options, context)));
      return {
        query: (endpoint, json, signal) => both[+json.includes(elf.name)].query(endpoint, json, signal),
        ended: Promise.race(both.map(({ ended }) => ended)),
        stop: () => Promise.all(both.map(({ stop }) => stop())),
      };
    },
  };
}

const UNREACHABLE = [0x00];
const ENDLESS_LOOP = [0x03, 0x40, 0x0c, 0, 0x0b];

async function askBoth(file, options) {
  const { ask } = await startService([file, fileWith('good', symText())], options);
  return [...(await Promise.all([ask(BAD, addresses), ask(LIB)])), await ask(LIB)];
}

const failed = (cause) => ({ status: 'unreachable', serverFailure: expect.stringContaining(cause) });

test('the library is sound', async () => {
  expect(await askBoth(elf.debug)).toMatchObject([{ frames: llvmFrames(elf, addresses) }, GOOD, GOOD]);
});

test('a trap costs one library', async () => {
  const answers = await askBoth(elf.debug, { backend: failingWith(UNREACHABLE) });
  expect(answers).toMatchObject([failed('samply crashed: unreachable'), GOOD, GOOD]);
});

test('a hang costs one library', async () => {
  const answers = await askBoth(elf.debug, {
    backend: failingWith(ENDLESS_LOOP),
    env: { PROFSYM_SAMPLY_TIMEOUT: '4' },
  });
  expect(answers).toMatchObject([failed('no answer in'), GOOD, GOOD]);
});

test('a lack of memory costs one library, and never gives it a poorer answer', async () => {
  expect(await askBoth(withHugeSection(elf.debug))).toMatchObject([
    failed('samply ran out of memory'),
    GOOD,
    GOOD,
  ]);
});
