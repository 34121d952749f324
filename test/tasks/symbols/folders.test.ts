import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { UsageError } from '../../../base';
import { checkSymbolSources, statusOfMiss } from '../../../tasks/symbols';
import { buildLibrary } from '../../support/binaries';
import { tempDir } from '../../support/temp';
import {
  fileWith,
  ID,
  idOf,
  LIB,
  openFinder,
  OTHER_ID,
  SYM_PATH,
  symText,
  textOf,
  zipBytes,
} from './support';

const elf = buildLibrary();
const rebuilt = buildLibrary('elf-x64', { seed: 37 });
const WORK = { debugName: elf.name, name: elf.name, breakpadId: idOf(elf.stripped) };
const [stripped, debug] = [elf.stripped, elf.debug].map((file) => readFileSync(file));
const findIn = (files, library = LIB) => openFinder([tempDir(files)]).find(library);

test.each([
  [SYM_PATH, symText()],
  [`deep/er/${SYM_PATH}`, symText()],
  [SYM_PATH.toLowerCase(), symText({ id: ID.toLowerCase() })],
  [`${SYM_PATH}.gz`, gzipSync(symText())],
  [SYM_PATH, gzipSync(symText())],
  [`libx.so/${OTHER_ID}/libx.so.sym`, symText()],
  [`${'a'.repeat(40)}/renamed.sym`, symText()],
  ['picture.png', symText()],
  ['any name', gzipSync(symText())],
])('a .sym is found as %s', async (name, content) => {
  const { files, lookedIn } = await findIn({ [name]: content });
  expect(files.map((file) => textOf(file.path).toUpperCase())).toEqual([symText().toUpperCase()]);
  expect(lookedIn).toMatchObject([{ status: 'resolved', detail: name }]);
});

test('the id alone finds a library, in either case', async () => {
  const { files } = await findIn(
    { '.build-id/ab/cdef.debug': debug },
    { breakpadId: WORK.breakpadId.toLowerCase() },
  );
  expect(files).toMatchObject([{ name: '.build-id/ab/cdef.debug', richness: 'lines' }]);
});

test.each(['', '0'.repeat(33), 'nonsense'])(
  'the id "%s" matches nothing, and says so',
  async (breakpadId) => {
    expect(await findIn({ [SYM_PATH]: symText() }, { ...LIB, breakpadId })).toEqual({
      files: [],
      lookedIn: [{ place: 'the profile', status: 'missing', detail: expect.stringContaining('no valid id') }],
    });
  },
);

test('the richest file comes first, in whatever order the sources are', async () => {
  const whole = symText({ id: WORK.breakpadId, functions: ['a', 'b', 'c'] });
  const contents = {
    dwarf: debug,
    whole,
    'cut at a line': whole.slice(0, whole.lastIndexOf('FUNC')),
    'cut in a name': `${whole}FUNC 2000 10 0 unfinis`,
    public: `MODULE Linux x86_64 ${WORK.breakpadId} x\nPUBLIC 1000 0 a\n`,
    stripped,
  };
  const sources = Object.entries(contents).map(([name, content]) => tempDir({ [name]: content }));
  for (const order of [sources, sources.toReversed()]) {
    const { files } = await openFinder(order).find(WORK);
    expect(files.map((file) => file.name)).toEqual(Object.keys(contents));
  }
});

test('a rebuilt binary is a mismatch, with both ids', async () => {
  const { files, lookedIn } = await openFinder([path.dirname(rebuilt.debug)]).find(WORK);
  expect([files, statusOfMiss(lookedIn)]).toEqual([[], 'mismatch']);
  expect(lookedIn[0].detail).toBe(
    `libwork.so.debug is from build ${idOf(rebuilt.debug)}, but build ${WORK.breakpadId} was profiled`,
  );
});

test("a .sym of another build is a mismatch, even in this build's folder", async () => {
  const { lookedIn } = await findIn({ [SYM_PATH]: symText({ id: OTHER_ID }) });
  expect(statusOfMiss(lookedIn)).toBe('mismatch');
});

test('a renamed .sym of another build is a mismatch by its MODULE line', async () => {
  expect(statusOfMiss((await findIn({ 'renamed.sym': symText({ id: OTHER_ID }) })).lookedIn)).toBe(
    'mismatch',
  );
});

test('a .sym that ends before a wanted address loses to a smaller one that has it', async () => {
  const files = { cut: symText({ functions: ['f'.repeat(1000)] }), whole: symText() };
  const found = await openFinder([tempDir(files)]).find(LIB, 0x1010);
  expect(found.files.map((file) => file.name)).toEqual(['whole', 'cut']);
  expect(found.lookedIn[0].detail).toContain('may be cut off');
});

test('a folder that holds only an archive says what to do', async () => {
  const { lookedIn } = await findIn({ 'symbols.zip': await zipBytes({ [SYM_PATH]: symText() }) });
  expect(lookedIn[0]).toMatchObject({
    status: 'missing',
    detail: expect.stringMatching(/symbols.zip.*--symbols/),
  });
});

test('a file URL stands for its path', async () => {
  const url = pathToFileURL(tempDir({ [SYM_PATH]: symText() })).href;
  await checkSymbolSources([url]);
  expect((await openFinder([url]).find(LIB)).files).toHaveLength(1);
});

test.each([
  ['libwork.so.debug', debug.subarray(0, debug.length - 100), 'it is cut off'],
  ['libwork.so.debug.gz', gzipSync(debug).subarray(0, -50), 'it is cut off'],
  ['libwork.so', '', 'it is empty'],
  ['libwork.so', 'version https://git-lfs.github.com/spec/v1\n', 'Git LFS pointer'],
  [`libwork.so/${WORK.breakpadId}/libwork.so.sym`, '<html>Sign in</html>', 'web page'],
])('a damaged %s is corrupt', async (name, content, cause) => {
  const { files, lookedIn } = await findIn({ [name]: content }, WORK);
  expect([files, statusOfMiss(lookedIn)]).toEqual([[], 'corrupt']);
  expect(lookedIn[0].detail).toContain(cause);
});

test("a launcher script of the library's name doesn't hide a mismatch", async () => {
  const files = { 'libwork.so': '#!/bin/sh', '.libs/libwork.so': readFileSync(rebuilt.stripped) };
  expect(statusOfMiss((await findIn(files, WORK)).lookedIn)).toBe('mismatch');
});

test('a miss lists every place', async () => {
  const sources = [tempDir(), tempDir({ 'other.sym': symText({ id: OTHER_ID, name: 'other' }) })];
  expect((await openFinder(sources).find(LIB)).lookedIn).toEqual(
    [...sources, 'this machine'].map((place) => ({ place, status: 'missing' })),
  );
});

test('links are followed, and loops end', async () => {
  const dir = tempDir({ 'a/keep': '' });
  symlinkSync(dir, path.join(dir, 'a/up'), 'junction');
  symlinkSync(path.join(dir, 'self'), path.join(dir, 'self'));
  symlinkSync(path.dirname(elf.debug), path.join(dir, 'elsewhere'), 'junction');
  const { files } = await openFinder([dir]).find(WORK);
  expect(files.map((file) => file.name)).toEqual(['elsewhere/libwork.so.debug']);
});

test('a binary is found for its code, never a file that only describes it', async () => {
  const finder = openFinder([elf.debug, elf.stripped, rebuilt.unstripped]);
  expect(await finder.findBinary(WORK)).toBe(elf.stripped);
  expect(await finder.binariesNamed(elf.name)).toEqual([elf.stripped, rebuilt.unstripped]);
  expect(await openFinder([elf.debug]).findBinary(WORK)).toBeUndefined();
});

describe("at the library's own path", () => {
  const findAt = (file) => openFinder([]).find({ ...WORK, path: file });

  test('the binary leads to its debug file', async () => {
    const dir = tempDir({ 'libwork.so': stripped, '.debug/libwork.so.debug': debug });
    const { files } = await findAt(path.join(dir, 'libwork.so'));
    expect(files.map((file) => file.richness)).toEqual(['lines', 'exports']);
  });

  test('a rebuilt binary is a mismatch, and is not used', async () => {
    const { files, lookedIn } = await findAt(rebuilt.unstripped);
    expect([files, statusOfMiss(lookedIn)]).toEqual([[], 'mismatch']);
  });

  test('a file that is no binary looks like no file at all', async () => {
    expect(await findAt(fileWith('secret', 'password'))).toEqual(await findAt(path.join(tempDir(), 'none')));
  });

  test('full symbols in a source come first, and poorer ones do not', async () => {
    const sym = fileWith('w.sym', symText({ id: WORK.breakpadId }));
    const first = async (source) =>
      (await openFinder([source]).find({ ...WORK, path: elf.unstripped })).files[0].path;
    expect([await first(sym), await first(elf.stripped)]).toEqual([sym, elf.unstripped]);
  });
});

describe('before any work', () => {
  test('sound sources pass', async () => {
    const zip = fileWith('no extension', await zipBytes({ [SYM_PATH]: symText() }));
    await expect(
      checkSymbolSources([tempDir(), zip, elf.debug, 'http://127.0.0.1/']),
    ).resolves.toBeUndefined();
  });

  test.each([
    ['does not exist', async () => {}],
    ['no zip, no tar', async (file) => writeFileSync(file, '<html>')],
    ['cut off', async (file) => writeFileSync(file, (await zipBytes({ a: 'b' })).subarray(0, 40))],
  ])('a path is refused: %s', async (cause, make) => {
    const file = path.join(tempDir(), 'symbols.zip');
    await make(file);
    const error = await checkSymbolSources([file]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(file);
    expect(error.message).toContain(cause);
  });

  test.each(['ftp://me:secret@127.0.0.1/a?secret', 'http://me:secret/x@127.0.0.1/'])(
    'the URL %s is refused without its secrets',
    async (url) => {
      const error = await checkSymbolSources([url]).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).not.toContain('secret');
    },
  );

  test.each([
    ['me:secret@127.0.0.1/x?sig=secret', '***@127.0.0.1/x?***'],
    ['secret@127.0.0.1/x', '***@127.0.0.1/x'],
    ['http:/me:secret@127.0.0.1/x', '***@127.0.0.1/x'],
    ['127.0.0.1/x?sig=secret', '127.0.0.1/x?***'],
    [' ftp://me:secret@127.0.0.1/x?sig=secret', 'ftp://127.0.0.1/x'],
    ['node_modules/@scope/none', 'node_modules/@scope/none'],
    ['C:\\@scope\\none', 'C:\\@scope\\none'],
  ])('%j is refused, and shown as %s', async (source, shown) => {
    const error = await checkSymbolSources([source]).catch((thrown) => thrown);
    expect(error.message).toContain(` ${shown}`);
    expect(error.message).not.toContain('secret');
  });

  test('a URL without its scheme never shows its password or its query', async () => {
    const secret = fc.string({ unit: fc.constantFrom(...'Z@:/?#&= ') }).map((text) => `Z${text}Z`);
    const start = fc.constantFrom('', ' ', '//', 'http//', 'http:/', '"http://');
    const property = fc.asyncProperty(start, secret, secret, async (before, password, query) => {
      const source = `${before}me:${password}@127.0.0.1/x?${query}`;
      await expect(checkSymbolSources([source])).rejects.toThrow(/^[^Z]*$/);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('white space around a source is dropped, unless a file has that name', async () => {
    const dir = tempDir({ 'a/x.sym': symText(), ' b ': symText() });
    for (const source of [` ${path.join(dir, 'a')}\n`, path.join(dir, ' b ')]) {
      await checkSymbolSources([source, ' http://127.0.0.1/ ']);
      expect((await openFinder([source]).find(LIB)).files).toHaveLength(1);
    }
  });
});
