import { appendFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { joinSymbols } from '../../../symbolicator/symbols/builder';
import { askAbout } from '../../../symbolicator/symbols/client';
import { embeddedBackend } from '../../../tasks/samply/embedded/backend';
import { nativeBackend } from '../../../tasks/samply/native/backend';
import { SamplyClient, libraryNamed } from '../../../tasks/samply/client';
import { createStage } from '../../../tasks/samply/stage';
import { Supervisor } from '../../../tasks/samply/supervisor';
import { buildLibrary, instructionAddresses, llvmFrames } from '../../support/binaries';
import { linuxTest } from '../../support/platforms';
import { tempDir } from '../../support/temp';
import {
  ID,
  LIB,
  OTHER_ID,
  SYM_PATH,
  fileWith,
  filesBelow,
  idOf,
  numberedId,
  symText,
  testContext,
  zipBytes,
} from '../symbols/support';
import { ENGINE, framesOf, startService } from './support';

const elf = buildLibrary();
const WORK = { debugName: elf.name, name: elf.name, breakpadId: idOf(elf.stripped) };
const addresses = instructionAddresses(elf);
// Enough to make samply keep an index of the file.
const FILLER = Array(600).fill('f'.repeat(1000));

test('one name under several ids gives each build its own symbols', async () => {
  const rebuilt = buildLibrary('elf-x64', { seed: 37 });
  const syms = tempDir({ a: symText(), b: symText({ id: OTHER_ID, functions: ['other'] }) });
  const { ask } = await startService([syms, elf.unstripped, rebuilt.stripped]);
  const answers = await Promise.all([
    ask(LIB),
    ask({ ...LIB, breakpadId: OTHER_ID }),
    ask(WORK, addresses),
    ask({ ...WORK, breakpadId: idOf(rebuilt.stripped) }, addresses),
  ]);
  expect(answers).toMatchObject([
    { frames: [['first x.c:1']] },
    { frames: [['other x.c:1']] },
    { status: 'resolved', frames: llvmFrames(elf, addresses) },
    { status: 'exports-only' },
  ]);
});

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])('a .sym in %s with a byte order mark gives its names', (_encoding, encode) => {
  const sym = (functions) => encode(`\uFEFF${symText({ functions })}`);
  test.each([
    ['in a folder', async () => tempDir({ [SYM_PATH]: sym(['größe']) })],
    ['in a zip', async () => fileWith('a.zip', await zipBytes({ 'any.sym': sym(['größe']) }))],
    ['gzipped, and large', async () => fileWith('any.sym.gz', gzipSync(sym(['größe', ...FILLER])))],
  ])('%s', async (_where, source) => {
    const { ask } = await startService([await source()]);
    expect(await ask(LIB)).toMatchObject({ status: 'resolved', frames: [['größe x.c:1']] });
  });
});

test('runs side by side and in turn each use their own .sym of one id', async () => {
  const nameIn = async (name) => {
    const service = await startService([tempDir({ [SYM_PATH]: symText({ functions: [name, ...FILLER] }) })]);
    return (await service.ask(LIB)).frames[0][0];
  };
  expect(await Promise.all(['a', 'much_longer'].map(nameIn))).toEqual(['a x.c:1', 'much_longer x.c:1']);
  expect(await nameIn('third')).toBe('third x.c:1');
});

test.each(['', '../../escape', 'xul.pdb', 'a b\0', 'x'.repeat(500)])(
  'the name %j makes no path, and does not hide the id',
  async (name) => {
    const service = await startService([fileWith('any', symText({ name, functions: ['first', ...FILLER] }))]);
    const { frames } = await service.ask({ debugName: name, breakpadId: ID.toLowerCase() });
    expect(frames).toEqual([['first x.c:1']]);
    expect(readdirSync(service.temp)).toHaveLength(1);
  },
);

test('a large .sym is indexed once, in the private cache, and closing removes it', async () => {
  const home = tempDir();
  const service = await startService(
    [fileWith('any', symText({ functions: ['first', 'second', ...FILLER] }))],
    {
      env: { HOME: home, XDG_CACHE_HOME: home },
    },
  );
  await service.ask(LIB);
  expect((await service.ask(LIB, [0x1010, 0x50000])).frames).toEqual([['second x.c:2'], []]);
  expect(filesBelow(service.temp).filter((file) => file.endsWith('.symindex'))).toHaveLength(1);
  expect(filesBelow(service.temp).filter((file) => file.includes('symbols.db'))).toEqual([]);
  await service.close();
  expect([readdirSync(home), readdirSync(service.temp)]).toEqual([[], []]);
});

test('a very large .sym is asked about in parts, which join to the same answer', async () => {
  const functions = Array.from({ length: 2500 }, (_, i) => `f${i}`);
  const file = fileWith('any', symText({ functions }));
  appendFileSync(file, `STACK ${'x'.repeat(2 ** 20)}\n`.repeat(129));
  const spy = jest.fn(askAbout);
  const service = await startService([file], { askAbout: spy });
  const { frames } = await service.ask(
    LIB,
    functions.map((_, i) => 0x1000 + 16 * i),
  );
  expect(frames).toEqual(functions.map((name, i) => [`${name} x.c:${i + 1}`]));
  expect(spy.mock.calls.map(([[request]]) => request.addresses.length)).toEqual([1000, 1000, 500]);
});

describe('twenty small libraries', () => {
  const names = Array.from({ length: 20 }, (_, i) => `lib${i}`);
  const files = names.map((name, i) => [
    name,
    symText({ id: numberedId(i), name, functions: [`in_${name}`] }),
  ]);

  async function expectAllResolved(client) {
    const { ask } = await startService([tempDir(Object.fromEntries(files))], client);
    const answers = await Promise.all(
      names.map((name, i) => ask({ debugName: name, breakpadId: numberedId(i) })),
    );
    expect(answers.map(({ frames }) => frames)).toEqual(names.map((name) => [[`in_${name} x.c:1`]]));
  }

  test('share requests, and each gets its own answer', async () => {
    const spy = jest.fn(askAbout);
    await expectAllResolved({ askAbout: spy });
    expect(spy.mock.calls.length).toBeLessThan(names.length / 2);
  });
});

test('a file that samply refuses gives way to the next', async () => {
  const broken = readFileSync(elf.debug);
  // An ELF version that doesn't exist: only samply looks at it.
  broken[6] = 9;
  const { ask } = await startService([fileWith('broken', broken), elf.stripped]);
  const { status, lookedIn } = await ask(WORK, addresses);
  expect(status).toBe('exports-only');
  expect(lookedIn[0]).toMatchObject({
    status: 'corrupt',
    detail: "broken: samply can't read it: Object could not parse the file as Elf64: Unsupported ELF header",
  });
});

test('a .sym without its last line end is corrupt only if it lacks what is asked for', async () => {
  const cut = fileWith('cut', `${symText()}PUBLIC 2000 0 unfinis`);
  expect(await (await startService([cut])).ask(LIB, [0x1000, 0x1800])).toMatchObject({
    status: 'resolved',
    frames: [['first x.c:1'], []],
  });
  const answer = await (await startService([cut])).ask(LIB, [0x1000, 0x30000]);
  expect(answer).toMatchObject({ status: 'corrupt', frames: undefined });
});

test("a JIT's dump is found at its own path", async () => {
  const record = Buffer.alloc(56);
  const dump = Buffer.concat([Buffer.alloc(40), record, Buffer.from('jitted\0'), Buffer.alloc(16)]);
  // The header's magic, version, size, machine, padding and process id; then one record of loaded code.
  [0x4a695444, 1, 40, 62, 0, 0x1234].forEach((value, i) => dump.writeUInt32LE(value, 4 * i));
  dump.writeUInt32LE(dump.length - 40, 44);
  dump.writeUInt32LE(16, 80);
  const file = fileWith('jit-4660.dump', dump);
  const answer = await (await startService([])).ask({ breakpadId: idOf(file), path: file }, [4]);
  expect(answer).toMatchObject({ status: 'resolved', frames: [['jitted']] });
});

linuxTest("on Linux, [vdso] is resolved if it is this kernel's, and missing if not", async () => {
  const service = await startService([]);
  const vdso = { name: '[vdso]', debugName: '[vdso]', path: '[vdso]' };
  expect((await service.ask({ ...vdso, breakpadId: ID })).status).toBe('missing');
  const copy = filesBelow(service.temp).find((file) => path.basename(file) === '0');
  const everywhere = Array.from({ length: 1024 }, (_, i) => 8 * i);
  const { frames } = await service.ask({ ...vdso, breakpadId: idOf(copy) }, everywhere);
  expect(frames.flat().join()).toContain('clock_gettime');
});

test('a library that is introduced late is known after one restart', async () => {
  const dir = tempDir();
  createStage(dir);
  const supervisor = new Supervisor(ENGINE, { dir, timeoutMs: 60_000 }, testContext());
  const client = new SamplyClient(supervisor, { askAbout, joinSymbols }, 60_000);
  const library = { ...libraryNamed('late', WORK.breakpadId), path: elf.unstripped };
  try {
    expect((await client.ask({ library, addresses })).status).toBe('missing');
    await client.introduce(library);
    expect(framesOf((await client.ask({ library, addresses })).symbols)).toEqual(llvmFrames(elf, addresses));
  } finally {
    await supervisor.stop();
  }
});

test('it disassembles a binary up to the end of a function that the debug file knows, until an abort', async () => {
  const service = await startService([elf.debug, elf.stripped]);
  const { files } = await service.symbols.find(WORK);
  const start = addresses.find((_, i) => llvmFrames(elf, addresses)[i][0].startsWith('hidden'));
  const request = {
    debugId: WORK.breakpadId,
    startAddress: `0x${start.toString(16)}`,
    size: '0x1',
    continueUntilFunctionEnd: true,
  };
  const disassemble = () =>
    service.query('/asm/v1', files, ([debugName, name]) => ({ ...request, debugName, name }));
  expect(JSON.parse(await disassemble()).instructions.at(-1)[1]).toBe('ret');
  service.context.controller.abort();
  await expect(disassemble()).rejects.toThrow('aborted');
});

test('the answer says which backend gave it', async () => {
  expect((await (await startService([elf.debug])).ask(WORK, addresses)).answeredBy).toBe(ENGINE.tool);
});

test('a name of 40,000 characters is whole', async () => {
  const name = `f${'x'.repeat(40_000)}`;
  const built = buildLibrary('elf-x64', { compileFlags: [`-Dwork=${name}`] });
  const { frames } = await (
    await startService([built.stripped])
  ).ask({ breakpadId: idOf(built.stripped) }, instructionAddresses(built));
  expect(frames.flat()).toContain(name);
});

test('a samply that is no program fails every library, with or without symbols', async () => {
  const samply = path.join(tempDir(), 'samply');
  writeFileSync(samply, '');
  const backend = (ENGINE.tool === 'samply' ? nativeBackend : embeddedBackend)(samply);
  const service = await startService([fileWith('a', symText())], { backend });
  for (const breakpadId of [ID, OTHER_ID]) {
    expect((await service.ask({ ...LIB, breakpadId })).serverFailure).toContain(
      `samply (${samply}) did not start`,
    );
  }
  expect(service.context.warnings).toHaveLength(1);
});
