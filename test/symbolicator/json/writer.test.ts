import fc from 'fast-check';
import { viewOf } from '../../../symbolicator/json/bytes';
import { JsonWriter } from '../../../symbolicator/json/writer';

function written(value) {
  const out = new JsonWriter(Buffer.alloc(1));
  out.number(value);
  return Buffer.from(out.written()).toString();
}

test('writes each number so that it reads back the same', () => {
  const times = fc.integer({ min: -(2 ** 52), max: 2 ** 52 }).map((nanoseconds) => nanoseconds / 1e6);
  const small = fc.integer({ min: -2e7, max: 2e7 }).map((nanoseconds) => nanoseconds / 1e6);
  fc.assert(
    fc.property(
      fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer(), times, small),
      (value) => {
        expect(JSON.parse(written(value)) + 0).toBe(value + 0);
      },
    ),
    { seed: 20261225, numRuns: 5000 },
  );
});

test.each([
  [0, '0'],
  [-1, '-1'],
  [100.5, '100.5'],
  [0.000012, '0.000012'],
  [4294967297, '4294967297'],
  [NaN, 'null'],
])('writes %p as %s', (value, text) => {
  expect(written(value)).toBe(text);
});

test('gives the same text whether it grows or spills, wherever a buffer ends', () => {
  const step = fc.oneof(
    fc
      .array(fc.oneof(fc.nat(), fc.double()), { maxLength: 2500, size: 'max' })
      .map((numbers) => ({ numbers })),
    fc.record({
      text: fc.string({ maxLength: 700, size: 'max' }),
      times: fc.constantFrom(1, 90),
      how: fc.nat(2),
    }),
  );
  const write = (out, { numbers, text, times, how }) => {
    if (numbers) return out.numbers(Float64Array.from(numbers));
    const bytes = Buffer.from(`<${text.repeat(times)}${'>'.repeat(times)}`);
    if (how === 0) out.ascii(text.repeat(times));
    else if (how === 1) out.raw(bytes.subarray(1, -times));
    else out.part(viewOf(bytes), 1, bytes.length - times);
  };
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 12 }),
      fc.integer({ min: 27_000, max: 28_000 }),
      (steps, size) => {
        let spilled = '';
        const spill = (bytes, length) => ((spilled += bytes.toString('latin1', 0, length)), bytes);
        const [growing, spilling] = [
          new JsonWriter(Buffer.alloc(1)),
          new JsonWriter(Buffer.alloc(size), spill),
        ];
        for (const each of steps) [growing, spilling].forEach((out) => write(out, each));
        const expected = steps
          .map(({ numbers, text, times }) => (numbers ? JSON.stringify(numbers) : text.repeat(times)))
          .join('');
        expect(growing.written().toString()).toBe(expected);
        expect(spilled + spilling.written().toString()).toBe(expected);
      },
    ),
    { seed: 20261225, numRuns: 60 },
  );
});
