import fc from 'fast-check';
import { JsonReader } from '../../../symbolicator/json/reader';
import { Token } from '../../../symbolicator/json/tokens';
import { MAX_DEPTH, MAX_TOKEN_BYTES } from '../../../symbolicator/limits';
import { ProfileError } from '../../../symbolicator/errors';

const SEEDED = { seed: 20261225, numRuns: 200 };

/** Its batches of tokens are tiny, so that they end anywhere too. */
function readerOf(bytes, ...cuts) {
  const ends = [0, ...cuts, bytes.length];
  const chunks = ends.slice(1).map((end, i) => bytes.subarray(ends[i], end));
  const filled = chunks.filter((chunk) => chunk.length > 0);
  return new JsonReader(() => filled.shift(), undefined, 1 + (bytes.length % 7));
}

const everyByte = (bytes) => readerOf(bytes, ...bytes.keys());

/** Builds a value from single tokens, so that JSON.parse has no part in it. */
function pull(reader) {
  const kind = reader.peek();
  if (kind === Token.String) return reader.readInterned();
  if (kind === Token.Number) return reader.readCell();
  if (kind === Token.Literal) return { 0: false, 1: true, NaN: null }[reader.readCell()];
  const entries = [];
  if (kind === Token.OpenArray) {
    for (let more = reader.firstItem(); more; more = reader.nextItem()) entries.push(pull(reader));
    return entries;
  }
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey())
    entries.push([key, pull(reader)]);
  return Object.fromEntries(entries);
}

function whole(reader, read = pull) {
  reader.begin();
  const value = read(reader);
  reader.finish();
  return value;
}

const escapeAll = (text) =>
  text.replace(/[^\0-\x7e]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
const jsonText = fc
  .tuple(fc.jsonValue({ maxDepth: 3, stringUnit: 'grapheme' }), fc.constantFrom('', ' ', '\t'), fc.boolean())
  .map(([value, indent, escaped]) => {
    const text = JSON.stringify(value, null, indent).replaceAll('\n', '\r\n');
    return escaped ? escapeAll(text) : text;
  });

test('agrees with JSON.parse wherever a chunk ends', () => {
  fc.assert(
    fc.property(jsonText, (text) => {
      const bytes = Buffer.from(text);
      const expected = JSON.stringify(JSON.parse(text));
      for (let cut = 0; cut < bytes.length; cut++) {
        expect(JSON.stringify(whole(readerOf(bytes, cut)))).toBe(expected);
      }
      expect(Buffer.from(whole(everyByte(bytes), (reader) => reader.readRaw())).toString()).toBe(text);
    }),
    SEEDED,
  );
});

test('accepts exactly what JSON.parse accepts', () => {
  const pieces = fc.constantFrom(
    ...'{}[]",:\\/-+.eEu019 \n\t\0\x1fatn'.split(''),
    'true',
    'null',
    '"a"',
    '\\u00e9',
    'é',
  );
  const damaged = fc
    .tuple(jsonText, fc.nat(), fc.nat(2), fc.array(pieces, { maxLength: 3 }))
    .map(
      ([text, at, drop, add]) =>
        text.slice(0, at % text.length) + add.join('') + text.slice((at % text.length) + drop),
    );
  const soup = fc.array(pieces, { maxLength: 7 }).map((parts) => parts.join(''));
  const outcome = (read, Refusal) => {
    try {
      return JSON.stringify(read());
    } catch (error) {
      if (error.name === Refusal.name) return 'refused';
      throw error;
    }
  };
  fc.assert(
    fc.property(fc.oneof(damaged, soup), (text) => {
      const bytes = Buffer.from(text);
      const expected = outcome(() => JSON.parse(bytes.toString()), SyntaxError);
      expect(outcome(() => whole(readerOf(bytes)), ProfileError)).toBe(expected);
      expect(outcome(() => whole(everyByte(bytes), (reader) => reader.readValue()), ProfileError)).toBe(
        expected,
      );
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('reads every number to the same bits as JSON.parse', () => {
  const decimal = fc.stringMatching(/^-?(0|[1-9]\d{0,18})(\.\d{1,18})?([eE][-+]?\d{1,2})?$/);
  fc.assert(
    fc.property(decimal, (text) => {
      expect(whole(readerOf(Buffer.from(`[${text}]`)))[0]).toBe(JSON.parse(text));
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('passes a byte order mark, also one that is split', () => {
  expect(whole(everyByte(Buffer.from('\ufeff[1]')))).toEqual([1]);
});

test.each([
  ['{"a":\n  [1,,2]}', "expected a JSON value but found ',' at line 2, column 6 (byte 11)"],
  ['{"a":"unfinished', 'the JSON is cut off at line 1, column 17 (byte 16)'],
  ['[12.', 'the JSON is cut off at line 1, column 5 (byte 4)'],
  ['[1,\n\n nul]', "expected null but found ']' at line 3, column 5 (byte 9)"],
  ['["\\x"]', "expected a character or a valid escape but found '\\' at line 1, column 3 (byte 2)"],
  ['["\\u00', 'the JSON is cut off at line 1, column 7 (byte 6)'],
  ['[01]', "expected a valid number but found '0' at line 1, column 2 (byte 1)"],
  ['{"a" 1}', "expected ':' but found '1'"],
  ['{"a":1,}', "expected a string but found '}'"],
  ['[1}', "expected ',' or ']' but found '}'"],
  ['{} {}', "expected the end of the file but found '{' at line 1, column 4 (byte 3)"],
  ['\n', 'the file is empty'],
  ['['.repeat(MAX_DEPTH + 2), `nested deeper than the limit of ${MAX_DEPTH}`],
])('names the cause and the place of fault %#', (text, message) => {
  expect(() => whole(everyByte(Buffer.from(text)))).toThrow(message);
});

test('refuses an endless string once it passes the limit', () => {
  const letters = Buffer.alloc(2 ** 20, 'a');
  let given = 0;
  const reader = new JsonReader(() => (given++ === 0 ? Buffer.from('"') : letters));
  expect(() => reader.skipValue()).toThrow('longer than the limit of 128 MiB');
  expect(given * letters.length).toBeLessThan(MAX_TOKEN_BYTES * 1.1);
});
