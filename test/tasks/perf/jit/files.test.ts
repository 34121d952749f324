import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { adviseOnJit } from '../../../../tasks/perf/jit/advice';
import { findJitNames } from '../../../../tasks/perf/jit/find-names';
import { within, withoutOverlaps } from '../../../../tasks/perf/jit/jit-code';
import { readJitdump, writeJitdump } from '../../../../tasks/perf/jit/jitdump';
import { tempDir } from '../../../support/temp';

const functions = fc.array(
  fc
    .tuple(fc.nat(60), fc.nat(20), fc.constantFrom('a', 'b', 'é c'))
    .map(([start, size, name]) => ({ start, end: start + size, name })),
);
const namesAt = (code, at) =>
  code.filter(({ start, end }) => start <= at && at < end).map(({ name }) => name);

test('an address keeps a name only if no other function has had it', () => {
  const property = fc.property(functions, (code) => {
    const [parts, isCode] = [withoutOverlaps(code), within(code)];
    for (let at = 0; at < 81; at++) {
      const names = [...new Set(namesAt(code, at))];
      expect([namesAt(parts, at), isCode(at)]).toEqual([names.length === 1 ? names : [], names.length > 0]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a jitdump reads back as it was written, up to any cut, and damage gives no crash', () => {
  const file = path.join(tempDir(), 'jit-1.dump');
  const property = fc.property(functions, fc.nat(), fc.nat(255), (code, place, byte) => {
    writeJitdump(file, 1, code);
    expect(readJitdump(file).code).toEqual(code);
    const bytes = readFileSync(file);
    const at = 40 + (place % (bytes.length - 39));
    writeFileSync(file, bytes.subarray(0, at));
    const kept = readJitdump(file).code;
    expect(kept).toEqual(code.slice(0, kept.length));
    writeFileSync(file, bytes.fill(byte, at, Math.min(at + 1, bytes.length)));
    expect(() => readJitdump(file)).not.toThrow();
  });
  fc.assert(property, { seed: 1 });
});

// No process has this id, so /tmp has no map for it.
const process = {
  pid: 9999999,
  name: 'node',
  regions: [{ start: 0x1000, end: 0x2000 }],
  firstCode: 5_000_000_000n,
};
const search = (folder, inSymbols = [], more = {}) =>
  findJitNames(
    { ...process, ...more },
    { folder, isMonotonic: true, lastRecord: 9_000_000_000n, clockStarts: [0n], isExact: true },
    async (name) => inSymbols.map((dir) => path.join(dir, name)),
  );
const withMap = (text) => tempDir({ 'perf-9999999.map': text });

test("only a map's lines that lie in the process's own memory count", async () => {
  const { found } = await search(
    withMap('5000 10 earlier\n0x0000000000001000 0x0000000000000010 int f(int)\n1fff 10 cut'),
  );
  expect(found.code).toEqual([{ start: 0x1000, end: 0x1010, name: 'int f(int)' }]);
  expect((await search(withMap('5000 10 other\n'))).refused).toEqual([
    expect.stringMatching(/another process's/),
  ]);
});

test('of two maps that fit and differ, neither is used', async () => {
  const [one, same, other] = ['f', 'f', 'g'].map((name) => withMap(`1000 10 ${name}\n`));
  expect((await search(tempDir(), [one, same])).found.code).toHaveLength(1);
  expect((await search(tempDir(), [one, other])).found).toBeUndefined();
});

test("a jitdump whose times are not the process's is not used", async () => {
  const dir = tempDir();
  writeJitdump(path.join(dir, 'jit-1.dump'), 1, [{ start: 0x1000, end: 0x1010, name: 'f' }]);
  const { found, refused } = await search(dir, [], { dumpPath: '/gone/jit-1.dump' });
  expect([found, refused]).toEqual([undefined, [expect.stringMatching(/another run/)]]);
});

test.each([
  ['node', 'node app.js', true],
  ['node', 'node --perf-basic-prof app.js', false],
  ['java', 'java App', true],
  ['java', 'java -XX:+DumpPerfMapAtExit App', false],
  ['python3', 'python3 app.py', false],
])('for %s, run as "%s", the advice to record again is given: %s', (name, commandLine, isGiven) => {
  const { names } = adviseOnJit([{ process: { ...process, name }, refused: [] }], commandLine);
  expect([names.includes('record again'), names.includes('beside the capture')]).toEqual([isGiven, true]);
});
