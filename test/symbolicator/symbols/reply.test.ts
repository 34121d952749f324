import fc from 'fast-check';
import { parseReply } from '../../../symbolicator/symbols/reply';

const SEEDED = { seed: 20261225, numRuns: 300 };
const hex = (value) => `0x${value.toString(16)}`;

// Few and alike, so that they recur, and differ only in a last byte or an escape.
const name = fc.oneof(fc.stringMatching(/^a{0,9}[b"\\é]?$/), fc.string({ unit: 'grapheme' }));
const call = fc.record({ function: name, file: name, line: fc.nat(9999) }, { requiredKeys: [] });
const frame = fc
  .tuple(call, fc.array(call, { maxLength: 3 }))
  .map(([outer, inlines]) => ({ inlines, ...outer }));

const replyOf = (frames) => ({
  results: [
    {
      stacks: [frames.map((each, index) => ({ ...each, module_offset: hex(index), other: [{}] }))],
      found_modules: { 'app/1': true },
    },
  ],
});
const parse = (text, frames) => parseReply([Buffer.from(text)], [Uint32Array.from(frames.keys())])[0];

function callsAt({ strings, firstFrame, name, file, line }, index) {
  const calls = [];
  for (let at = firstFrame[index]; at < firstFrame[index + 1]; at++) {
    calls.push({
      function: strings[name[at]],
      file: strings[file[at]],
      line: line[at] < 0 ? undefined : line[at],
    });
  }
  return calls;
}

test('gives each address its calls from the outside in, whatever the order of keys', () => {
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 60 }), fc.constantFrom(0, 1), (frames, indent) => {
      const { symbols } = parse(JSON.stringify(replyOf(frames), null, indent), frames);
      expect(frames.map((_, index) => callsAt(symbols, index))).toEqual(
        frames.map(({ inlines, ...outer }) => ('function' in outer ? [outer, ...inlines.toReversed()] : [])),
      );
    }),
    SEEDED,
  );
});

test('a damaged reply is refused with a cause, or still has a frame for each address', () => {
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.constantFrom('', '"', '[', ']', '{', '}', ',', 'null', '7'),
  );
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1, maxLength: 3 }), damage, (frames, [place, drop, add]) => {
      const text = JSON.stringify(replyOf(frames));
      const at = place % text.length;
      let answer;
      try {
        answer = parse(text.slice(0, at) + add + text.slice(at + drop), frames);
      } catch (error) {
        return expect(error.message).toMatch(/^its reply /);
      }
      expect(answer.symbols?.functionStart.length).toBe(
        answer.status === 'missing' ? undefined : frames.length,
      );
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('each job of a request gets its own answer, and none may be left out', () => {
  const jobs = [[{ function: 'a' }], [], [{ function: 'b' }, { function: 'c' }]];
  const results = jobs.map((frames) => replyOf(frames).results[0]);
  results[1].found_modules = { 'gone/1': false };
  const addresses = jobs.map((frames) => Uint32Array.from(frames.keys()));
  const parseAll = (results) => parseReply([Buffer.from(JSON.stringify({ results }))], addresses);

  expect(parseAll(results).map(({ status, symbols }) => [status, symbols?.strings])).toEqual([
    ['resolved', ['a']],
    ['missing', undefined],
    ['resolved', ['b', 'c']],
  ]);
  expect(() => parseAll(results.slice(0, 2))).toThrow('its reply has no results');
});

describe('columns', () => {
  const COLUMNS = {
    strings: ['outer', 'a.c', 'inner'],
    address: [0, 1, 2],
    function_start: [0, -1, 8],
    function_size: [1, -1, -1],
    frame_count: [2, 0, 1],
    function: [0, 2, 0],
    file: [1, -1, -1],
    line: [7, 2 ** 31, -1],
  };
  const parseColumns = (columns) =>
    parse(
      JSON.stringify({ results: [{ stacks: [], found_modules: { 'app/1': true }, columns }] }),
      COLUMNS.address,
    );

  test('give each address its function and its calls', () => {
    const { symbols } = parseColumns(COLUMNS);
    expect(COLUMNS.address.map((index) => callsAt(symbols, index))).toEqual([
      [{ function: 'outer', file: 'a.c', line: 7 }, { function: 'inner' }],
      [],
      [{ function: 'outer' }],
    ]);
    expect([[...symbols.functionStart], [...symbols.functionSize]]).toEqual([
      COLUMNS.function_start,
      COLUMNS.function_size,
    ]);
  });

  test.each([
    [{ address: [0, 1, 3] }, 'is about other addresses'],
    [{ address: [0, 1] }, 'does not have one frame for each address'],
    [{ frame_count: [2, 1, 1] }, 'does not have one frame for each address'],
    [{ line: undefined }, 'does not have one frame for each address'],
    [{ function: [0, 3, 0] }, 'has an impossible function'],
    [{ file: [1, -2, -1] }, 'has an impossible file'],
    [{ function_start: [0, '1', 8] }, 'has an impossible function_start'],
    [{ strings: ['outer', null, 'inner'] }, 'has no strings'],
  ])('with %j are refused', (change, cause) => {
    expect(() => parseColumns({ ...COLUMNS, ...change })).toThrow(`its reply ${cause}`);
  });
});
