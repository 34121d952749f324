import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { normalizeId, readSymbolFile } from '../../../tasks/binaries';
import { Bytes } from '../../../tasks/binaries/bytes';
import { parseSymbolFile } from '../../../tasks/binaries/read';
import { buildLibrary, llvm, TARGETS } from '../../support/binaries';
import { ID, symText } from '../symbols/support';

const parse = (content) => parseSymbolFile(Bytes.of(Buffer.from(content)));
const built = Object.fromEntries(Object.keys(TARGETS).map((target) => [target, buildLibrary(target)]));

test.each([
  ['elf-x64', 'x86_64', 'lines'],
  ['elf-arm64', 'arm64', 'lines'],
  ['elf-arm', 'arm', 'lines'],
  ['elf-big-endian', 'arm64', 'lines'],
  ['mach-o-x64', 'x86_64', 'names'],
  ['mach-o-arm64', 'arm64', 'names'],
  ['pe-x64', 'x86_64', 'exports'],
  ['pe-x86', 'x86', 'exports'],
])('the files of one %s build share an id, and differ in what they hold', (target, arch, richness) => {
  const [unstripped, stripped, debug] = ['unstripped', 'stripped', 'debug'].map(
    (kind) => readSymbolFile(built[target][kind]).builds[0],
  );
  const { breakpadId } = unstripped;
  expect(normalizeId(breakpadId)).toBe(breakpadId);
  expect(unstripped).toMatchObject({ arch, richness, hasCode: true });
  expect(stripped).toMatchObject({ breakpadId, richness: 'exports', hasCode: true });
  expect(debug).toMatchObject({ breakpadId, richness: 'lines', hasCode: false });
});

test("an ELF's id is its build id, read as a GUID", () => {
  const codeId = '00112233445566778899aabbccddeeff01020304';
  const { stripped } = buildLibrary('elf-x64', { linkFlags: [`--build-id=0x${codeId}`] });
  expect(readSymbolFile(stripped)).toMatchObject({
    builds: [{ codeId, breakpadId: '33221100554477668899AABBCCDDEEFF0' }],
    debugLink: 'libwork.so.debug',
  });
});

test.each(['elf-x64', 'elf-arm'])('the code segments of %s are those that readelf shows', (target) => {
  const [, start, size] = /LOAD +\w+ (\w+) \w+ \w+ (\w+) R E/.exec(
    llvm('llvm-readelf', ['-l', built[target].stripped]),
  );
  expect(readSymbolFile(built[target].debug).builds[0].codeSegments).toEqual([
    { start: Number(start), size: Number(size), offset: expect.any(Number) },
  ]);
});

test('an object file has no id', () => {
  expect(readSymbolFile(path.join(built['elf-x64'].dir, 'work.o'))).toEqual({ format: 'elf', builds: [] });
});

test.each([
  ['empty', ''],
  ['text', 'hello'],
  ['a Java class', Buffer.from('cafebabe00000034', 'hex')],
])('a file that is %s is no symbol file', (_name, content) => {
  expect(parse(content)).toBeUndefined();
});

test.each([
  [ID.toLowerCase(), ID],
  [`${ID.slice(0, 32)}00a`, `${ID.slice(0, 32)}A`],
  ['', undefined],
  ['0'.repeat(33), undefined],
  [ID.slice(0, 32), undefined],
  [`../${ID}`, undefined],
])('the id "%s" is normalised to %s', (id, expected) => {
  expect(normalizeId(id)).toBe(expected);
});

test('a .sym is damaged if it stops inside a record, or before any function', () => {
  const text = symText();
  expect(parse(text)).toMatchObject({ builds: [{ breakpadId: ID, richness: 'lines' }], endsMidLine: false });
  expect(parse(text.replaceAll('\n', '\r\n')).corruption).toBeUndefined();
  expect(parse(text.trimEnd()).corruption).toBeUndefined();
  expect(parse(text.slice(0, -4)).corruption).toBe('it is cut off');
  expect(parse(symText({ functions: [] })).corruption).toBe('it holds no functions');
});

describe('on damaged binaries', () => {
  const samples = ['elf-x64', 'elf-arm', 'mach-o-arm64', 'pe-x64']
    .flatMap((target) => [built[target].stripped, built[target].debug])
    .map((file) => readFileSync(file));

  test('every cut is noticed', () => {
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.nat(), (sample, cut) => {
        expect(parse(sample.subarray(0, 32 + (cut % (sample.length - 32)))).corruption).toBe('it is cut off');
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('changed bytes never make the reader throw or invent a malformed id', () => {
    const changes = fc.array(fc.tuple(fc.nat(1200), fc.boolean(), fc.constantFrom(0, 1, 0x7f, 0xff)), {
      minLength: 1,
    });
    fc.assert(
      fc.property(fc.constantFrom(...samples), changes, (sample, list) => {
        const changed = Buffer.from(sample);
        for (const [at, fromEnd, value] of list) changed[fromEnd ? changed.length - 1 - at : at] = value;
        for (const build of parse(changed)?.builds ?? [])
          expect(build.breakpadId).toMatch(/^[\dA-F]{33,40}$/);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});
