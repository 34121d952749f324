import fc from 'fast-check';
import { Arena, copyAs, zeros } from '../../symbolicator/arena';

const MIB = 2 ** 20;

test('arrays start as zeros and never overlap, also in memory that earlier profiles used', () => {
  const array = fc.record({
    Type: fc.constantFrom(Int32Array, Float64Array),
    length: fc.oneof(fc.nat(9), fc.nat(300_000)),
    isBrief: fc.boolean(),
  });
  const property = fc.property(fc.array(array, { minLength: 4 }), (arrays) => {
    const arena = new Arena(8 * MIB);
    const filled = ({ Type, length }, mark) => {
      const values = zeros(Type, length);
      expect([values.length, values.findIndex((value) => value !== 0)]).toEqual([length, -1]);
      return values.fill(mark);
    };
    const kept = arena.during(() =>
      arrays.map((spec, i) =>
        spec.isBrief ? arena.briefly(() => (filled(spec, -1), [])) : filled(spec, i + 1),
      ),
    );
    expect(kept.filter((values, i) => values.some((value) => value !== i + 1))).toEqual([]);
    arena.release();
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('the next profile gets the same memory, and code outside an arena does not', () => {
  const cut = () => {
    const arena = new Arena(8 * MIB);
    const { buffer } = arena.during(() => copyAs(Int32Array, [1, 2]));
    arena.release();
    return buffer;
  };
  const first = cut();
  expect([cut() === first, zeros(Int32Array, 2).buffer === first]).toEqual([true, false]);
});

test('past its limit, an arena leaves arrays to the collector', () => {
  const arena = new Arena(4 * MIB);
  const arrays = arena.during(() => [1, 2, 3].map(() => zeros(Int32Array, MIB / 2)));
  arena.release();
  expect(arrays.map(({ buffer }) => buffer.byteLength / MIB)).toEqual([4, 4, 2]);
});
