import fc from 'fast-check';
import { Arena, copyAs, uninitialized, zeros } from '../../../symbolicator/memory/arena';
import { indexColumn } from '../../../symbolicator/model/checks';
import { geckoProfile, geckoThread } from '../../support/profiles';
import { processedProfile } from '../formats/processed-fixture';
import { FULL_SYMBOLS, lookUpIn, symbolicate } from '../symbolicate';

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
    const kept = arena.run(() =>
      arrays.map((spec, i) =>
        spec.isBrief ? arena.runAndRelease(() => (filled(spec, -1), [])) : filled(spec, i + 1),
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
    const { buffer } = arena.run(() => copyAs(Int32Array, [1, 2]));
    arena.release();
    return buffer;
  };
  const first = cut();
  expect([cut() === first, zeros(Int32Array, 2).buffer === first]).toEqual([true, false]);
});

test('in tests, what is used after its release reads as poison, and fails the checks of a table', () => {
  const arena = new Arena(8 * MIB);
  const indexes = (stack) =>
    indexColumn({ length: 1, numbers: { stack } }, 'stack', { below: 2, where: 'samples' });
  const kept = arena.run(() => copyAs(Float64Array, [1]));
  const escaped = arena.runAndRelease(() => copyAs(Float64Array, [1]));
  const text = arena.textSpace(2).fill('{}');
  expect([...indexes(kept)]).toEqual([1]);
  expect(() => indexes(escaped)).toThrow(/samples/);
  arena.release();
  expect(() => indexes(kept)).toThrow(/samples/);
  expect(text.toString()).toBe('zz');
});

test('past its limit, an arena leaves arrays to the collector', () => {
  const arena = new Arena(4 * MIB);
  const arrays = arena.run(() => [1, 2, 3].map(() => zeros(Int32Array, MIB / 2)));
  arena.release();
  expect(arrays.map(({ buffer }) => buffer.byteLength / MIB)).toEqual([4, 4, 2]);
});

describe('a result does not depend on what the memory held', () => {
  const samples = [['0x10110', '0x10220'], ['0x10110', '0x10300'], ['Reflow', '0x10404'], ['0x5']];
  const markers = ({ backtrace }) => [
    ['late', 9, 0, 0, 0, { type: 'Log', stack: backtrace(['0x10405']) }],
    ['early', 1, 2, 1, 0],
  ];

  function leaveInMemory(byte) {
    const arena = new Arena(16 * MIB);
    const arrays = arena.run(() => Array.from({ length: 16 }, () => uninitialized(Uint8Array, MIB)));
    for (const array of arrays) array.fill(byte);
    arena.release();
  }

  test.each([
    ['Gecko', geckoProfile({ threads: [geckoThread({ samples, markers })] })],
    ['processed', processedProfile(70)],
  ])('%s', async (_, input) => {
    const lookUp = await lookUpIn(FULL_SYMBOLS);
    const outcomes = [];
    for (const byte of [0, 0x01, 0x41, 0xff]) {
      leaveInMemory(byte);
      const { dir, file, ...outcome } = await symbolicate(input, lookUp);
      outcomes.push(outcome);
    }
    expect(outcomes[0].written).toBe(true);
    expect(outcomes).toEqual(outcomes.map(() => outcomes[0]));
  });
});
