import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { cacheLookUps } from '../../../symbolicator/main';
import { dropSpecializationMarks } from '../../../symbolicator/symbols/specialized-code';
import { APP_ID, framesOf, geckoProfile, geckoThread, library, stacksOf } from '../../support/profiles';
import { processedProfile } from '../formats/processed-fixture';
import { modelOf } from '../quality/model';
import { FULL_SYMBOLS, lookUpIn, POOR_SYMBOLS, symbolicate } from '../symbolicate';

let full, poor;
beforeAll(async () => ([full, poor] = await Promise.all([lookUpIn(FULL_SYMBOLS), lookUpIn(POOR_SYMBOLS)])));

const sampled = (samples, members) => geckoProfile({ threads: [geckoThread({ samples })], ...members });
const PROFILE = sampled([
  ['0x10110', '0x10220'],
  ['0x10110', '0x10300'],
  ['0x10110', '0x10404'],
]);

test('gives an address its inline frames, each with its own file and line, and one native symbol', async () => {
  const { profile } = await symbolicate(PROFILE, full);
  const work = ['work', 0x200, 0x40];
  expect(framesOf(profile, profile.threads[0].samples.stack[0])).toMatchObject([
    { name: 'main', file: '/src/main.c', line: 5, inlineDepth: 0, symbol: ['main', 0x100, 0x40] },
    { name: 'work', file: '/src/main.c', line: 21, inlineDepth: 0, symbol: work },
    { name: 'outer', file: '/src/inline.h', line: 31, inlineDepth: 1, symbol: work },
    { name: 'inner', file: '/src/inline.h', line: 40, inlineDepth: 2, symbol: work, address: 0x220 },
  ]);
  expect(stacksOf(profile)[1]).toBe('main > <unknown at 0x300>');
  expect(profile.meta.symbolicated).toBe(true);
  expect(profile.shared.stringArray).not.toContain('0x10220');
});

test('an address in no library, at its very start or past 2^32 spoils no other', async () => {
  const libs = [library('app', APP_ID, { start: 0x10000, end: 2 ** 36, offset: 0 })];
  const { profile } = await symbolicate(
    sampled([['0x5', '0x10000', '0x100010101', '0x10404']], { libs }),
    full,
  );
  expect(stacksOf(profile)).toEqual(['0x5 > 0x10000 > 0x100010101 > last']);
});

test.each(['', '0'.repeat(33), 'not an id'])('a library with the id %p spoils no other', async (id) => {
  const libs = [...PROFILE.libs, library('[vdso]', id, { start: 0x30000, end: 0x40000, offset: 0 })];
  const { profile, libraries, findings } = await symbolicate(
    sampled([['0x10110', '0x30010']], { libs }),
    full,
  );
  expect(stacksOf(profile)).toEqual(['main > 0x30010']);
  expect(libraries.find(({ debugName }) => debugName === '[vdso]').status).toBe('missing');
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test("asks once for a library, and for the addresses that only a marker's stack has too", async () => {
  const markers = ({ backtrace }) => [['m', 1, 0, 0, 0, { type: 'Log', stack: backtrace(['0x10405']) }]];
  const input = geckoProfile({ threads: [geckoThread({ samples: [['0x10110']], markers })] });
  for (const memoryBudget of [undefined, 0]) {
    const spy = jest.fn(full);
    const { profile } = await symbolicate(input, spy, { memoryBudget });
    expect(spy.mock.calls.map(([{ addresses }]) => [...addresses])).toEqual([[0x110, 0x404]]);
    expect(framesOf(profile, profile.threads[0].markers.data[0].cause.stack)).toMatchObject([
      { name: 'last' },
    ]);
  }
});

test('a fault in the markers is reported, though a look-up has begun and fails', async () => {
  const input = sampled([['0x10110']]);
  input.threads[0].markers.data.push([99, 1, 0, 0, 0]);
  const lookUp = jest.fn().mockRejectedValue(new Error('stopped'));
  const { findings } = await symbolicate(input, lookUp);
  expect(lookUp).toHaveBeenCalled();
  expect(findings).toMatchObject([
    { code: 'unreadable', message: expect.stringContaining('markers.name[0] is 99') },
  ]);
});

test('resolves a library whose id is in lower case', async () => {
  const libs = [{ ...PROFILE.libs[0], breakpadId: APP_ID.toLowerCase() }];
  expect(stacksOf((await symbolicate(sampled([['0x10404']], { libs }), full)).profile)).toEqual(['last']);
});

test('says that a profile is symbolicated only if it holds symbols', async () => {
  const { profile, status } = await symbolicate(PROFILE, async () => ({ status: 'missing', lookedIn: [] }));
  expect([status, profile.meta.symbolicated]).toEqual(['unsymbolicated', false]);
});

test('a second run writes the same bytes, with the same symbols, poorer ones or none', async () => {
  const location = fc.oneof(
    fc.integer({ min: 0x100f0, max: 0x10410 }).map((address) => `0x${address.toString(16)}`),
    fc.constantFrom('0x10211', '0x10221', '0x5', 'a label', 'f (x.js:1:2)'),
  );
  const stacks = fc.array(fc.array(location, { maxLength: 5 }), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(stacks, stacks, async (samples, causes) => {
      const markers = ({ backtrace }) =>
        causes.map((stack, i) => [`m${i}`, 9 - i, 0, 0, 0, { stack: backtrace(stack) }]);
      const first = await symbolicate(geckoProfile({ threads: [geckoThread({ samples, markers })] }), full);
      const text = readFileSync(first.file, 'utf8');
      for (const lookUp of [full, undefined])
        expect(readFileSync((await symbolicate(text, lookUp)).file, 'utf8')).toBe(text);
      const named = (profile) =>
        stacksOf(profile).map((stack) => stack.replace(/<unknown at \w+>|exported/g, '?'));
      expect(named((await symbolicate(text, poor)).profile)).toEqual(named(first.profile));
    }),
    { seed: 20261225, numRuns: 25 },
  );
});

test('better symbols replace poorer ones', async () => {
  const first = await symbolicate(PROFILE, poor);
  expect(stacksOf(first.profile)[2]).toBe('exported > fun_400');
  const second = await symbolicate(first.profile, full, { output: { onlyIfImproved: true } });
  expect(stacksOf(second.profile)[0]).toBe('main > work > outer > inner');
  expect(stacksOf(second.profile)[2]).toBe('main > last');
});

test('a full symbol table without lines corrects the names that a stripped binary gave', async () => {
  const stripped = async (request) => ({ ...(await poor(request)), status: 'exports-only' });
  const first = await symbolicate(sampled([['0x10220']]), stripped);
  expect(stacksOf(first.profile)).toEqual(['exported']);
  const table = await lookUpIn(
    `MODULE Linux x86_64 ${APP_ID} app\nFUNC 100 40 0 exported\nFUNC 200 40 0 work\n`,
  );
  const second = await symbolicate(first.profile, table, { output: { onlyIfImproved: true } });
  expect(stacksOf(second.profile)).toEqual(['work']);
  expect(stacksOf((await symbolicate(second.profile, stripped)).profile)).toEqual(['work']);
});

test('writes nothing in place where nothing would be gained', async () => {
  const { profile } = await symbolicate(sampled([['0x10110', '0x10220']]), full);
  const again = await symbolicate(profile, full, { output: { onlyIfImproved: true } });
  expect(again).toMatchObject({ status: 'symbolicated', written: false, profile: undefined });
});

test('a JS function in a library stays JS', async () => {
  const jit = processedProfile(70);
  jit.shared.funcTable.isJS[1] = true;
  const { profile } = await symbolicate(jit, full);
  expect(framesOf(profile, profile.threads[0].samples.stack[0]).map(({ isJS }) => isJS)).toEqual([
    false,
    true,
    true,
    true,
    true,
  ]);
});

test('a batch asks for each address once', async () => {
  const asked = [];
  const counting = cacheLookUps((request) => (asked.push(...request.addresses), full(request)));
  const other = sampled([['0x10110', '0x10204'], ['0x10220']]);
  const results = await Promise.all(
    [PROFILE, other, PROFILE].map((profile) => symbolicate(profile, counting)),
  );
  expect(asked.sort((a, b) => a - b)).toEqual([0x10f, 0x204, 0x220, 0x300, 0x404]);
  expect(stacksOf(results[1].profile)).toEqual(['main > work', 'work > outer > inner']);
  expect(results[2].profile).toEqual(results[0].profile);
});

test.each([
  [
    ["js:'f a.js:1 > JS:*'f a.js:1", 'js:f a.js:1 > JS:~f a.js:1'],
    ['f a.js:1', 'f a.js:1'],
  ],
  [["js:'f a.js:1 > JS:+'f a.js:1"], ['f a.js:1']],
  [["js:'f' a.js:1 > JS:*'f' a.js:1", "js:'f' a.js:1 > JS:^'f' a.js:1"], ["'f' a.js:1"]],
  [["js:''f' a.js:1 > JS:*''f' a.js:1"], ["'f' a.js:1"]],
  [["js:'f' > a label"], ["'f'"]],
])("V8's mark is dropped from %j, and a name's own apostrophe is not", (stacks, expected) => {
  const { tables } = modelOf([stacks.map((stack) => [1, stack])]);
  // A second run must change nothing.
  for (let run = 0; run < 2; run++) dropSpecializationMarks(tables);
  const rows = Array.from({ length: tables.funcs.length }, (_, func) => tables.funcs.row(func));
  expect(rows.filter(({ isJS }) => isJS).map(({ name }) => tables.strings.values[name])).toEqual(expected);
});
