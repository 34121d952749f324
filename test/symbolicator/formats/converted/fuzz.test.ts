// FUZZ_RUNS=20000 makes a longer pass.
import fc from 'fast-check';
import { Writer } from 'protobufjs/light';
import { symbolicate } from '../../symbolicate';
import { sums } from './results';

/** Fields as [number, value]: a number, a text, or a message's fields. */
function message(fields) {
  const writer = Writer.create();
  for (const [id, value] of fields) {
    if (typeof value === 'number') writer.uint32(id << 3).int64(value);
    else writer.uint32((id << 3) | 2).bytes(typeof value === 'string' ? Buffer.from(value) : message(value));
  }
  return Buffer.from(writer.finish());
}

const numbered = (...values) => values.map((value, index) => [index + 1, value]);
const STRINGS = ['', 'space', 'bytes', 'a', 'b', 'inlined', '/app', 'abcdef0123456789abcdef'];
/** Location 1 is `a`; 2 is `b` with a function inlined; 3 is an address. Their ids need over 32 bits. */
const ID = 2 ** 40;
const pprofOf = (samples) =>
  message([
    [1, numbered(1, 2)],
    [3, numbered(1, 0x1000, 0x2000, 0, 6, 7)],
    ...samples.map(([locations, value]) => [2, [...locations.map((id) => [1, ID + id]), [2, value]]]),
    [4, numbered(ID + 1, 1, 0x1010, numbered(1, 5))],
    [4, [...numbered(ID + 2, 1, 0x1020, numbered(3, 9)), [4, numbered(2, 7)]]],
    [4, numbered(ID + 3, 1, 0x1030)],
    ...[1, 2, 3].map((id) => [5, numbered(id, id + 2)]),
    ...STRINGS.map((text) => [6, text]),
  ]);

test('any pprof keeps its amounts, with inlined calls in their order', async () => {
  const sample = fc.tuple(fc.array(fc.constantFrom(1, 2, 3), { maxLength: 5 }), fc.integer().filter(Boolean));
  const property = fc.asyncProperty(fc.array(sample, { minLength: 1 }), async (samples) => {
    const { profile } = await symbolicate(pprofOf(samples));
    const expected = {};
    for (const [locations, value] of samples) {
      const key = locations
        .map((id) => ['a', 'b;inlined', '0x30'][id - 1])
        .reverse()
        .join(';');
      expected[key] = (expected[key] ?? 0) + value;
    }
    expect(sums(profile, profile.threads[0])).toEqual(expected);
  });
  await fc.assert(property, { seed: 15, numRuns: 50 });
});

test('a pprof past a limit is refused by that limit', async () => {
  const lines = Buffer.alloc(1e6, '2200', 'hex').toString();
  const bytes = Buffer.concat([pprofOf([[[1], 5]]), message(Array(5).fill([4, lines]))]);
  expect((await symbolicate(bytes)).findings[0].message).toContain('limit of 2,000,000 distinct frames');
});

const node = (id, functionName, children) => ({
  id,
  callFrame: { functionName, url: 'file:///a.js', lineNumber: id, columnNumber: 3 },
  children,
  positionTicks: [{ line: 7, ticks: 1 }],
});
const SEEDS = {
  'a.pprof': pprofOf([
    [[1, 2, 3], 5],
    [[2], 9],
  ]),
  'a.cpuprofile': JSON.stringify({
    nodes: [node(1, '(root)', [2]), node(2, 'a', [3, 4]), node(3, 'b', []), node(4, '', [])],
    samples: [2, 3, 4, 3],
    timeDeltas: [5, 100, -3, 100],
  }),
  'a.txt':
    'app 1/2 [003] 1.000000: 9 cpu-clock: \n\t  11d1 mix+0x2 (inlined)\n\t  11d1 work+0x2 (/app)\n  a.c:3\n\n'.repeat(
      3,
    ),
  'a.folded': 'main;work (a.py:3) 10\nmain;read_[k] 2\n',
};

test.each(Object.keys(SEEDS))(
  'a damaged %s gives a sound profile or says what is wrong',
  async (name) => {
    const seed = Buffer.from(SEEDS[name]);
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789-;: \n')));
    const edits = fc.array(fc.tuple(fc.nat(seed.length - 1), fc.nat(3), fc.array(byte, { maxLength: 3 })), {
      maxLength: 4,
    });
    const property = fc.asyncProperty(edits, async (changes) => {
      const bytes = [...seed];
      for (const [at, removed, added] of changes) bytes.splice(at, removed, ...added);
      const { status, findings, profile } = await symbolicate(Buffer.from(bytes), undefined, { name });
      if (status === 'failed')
        return expect(findings[0].message).not.toMatch(/undefined|not a function|not iterable|Invalid/);
      for (const { samples } of profile.threads) {
        expect([...samples.weight, ...samples.timeDeltas].every(Number.isFinite)).toBe(true);
        expect(
          samples.stack.every((stack) => stack === null || stack < profile.shared.stackTable.length),
        ).toBe(true);
      }
      expect(profile.meta.interval).toBeGreaterThan(0);
    });
    expect((await symbolicate(seed, undefined, { name })).status).not.toBe('failed');
    await fc.assert(property, { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  },
  600_000,
);
