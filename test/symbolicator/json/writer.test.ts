import fc from 'fast-check';
import { JsonWriter } from '../../../symbolicator/json/writer';

function written(value) {
  const out = new JsonWriter(1);
  out.number(value);
  return Buffer.from(out.take()).toString();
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
