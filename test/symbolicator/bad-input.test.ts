import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { identify } from '../../symbolicator/main';
import { geckoProfile, geckoThread, stacksOf } from '../support/profiles';
import { tempDir } from '../support/temp';
import { processedProfile } from './formats/processed-fixture';
import { FULL_SYMBOLS, lookUpIn, symbolicate } from './symbolicate';

let lookUp;
beforeAll(async () => (lookUp = await lookUpIn(FULL_SYMBOLS)));

const markers = ({ backtrace, string }) => [
  ['märker 😀', 1, 2, 1, 0, { type: 'Log', text: string('"漢\\"'), stack: backtrace(['0x10110']) }],
  ['no stack', 3, 0, 0, 0, { stack: backtrace([]), type: 'Log' }],
];
const thread = () => geckoThread({ samples: [['0x10110', 'é (x.js:1:2)', '0x10220']], markers });
const markerSchema = [{ name: 'Log', display: [], data: [{ key: 'text', format: 'unique-string' }] }];
const gecko = () =>
  geckoProfile({
    meta: { markerSchema },
    threads: [thread()],
    processes: [geckoProfile({ meta: { startTime: 1001 }, threads: [thread()] })],
  });

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const escaped = (text) =>
  text.replace(
    /"(?:[^"\\]|\\.)*"/g,
    (string) =>
      `"${JSON.parse(string).replace(/[^]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`,
  );

describe.each([
  ['Gecko', gecko()],
  ['processed', processedProfile(49)],
])('a %s profile gives the same result', (_, profile) => {
  test.each([
    ['with a byte order mark', `\ufeff${JSON.stringify(profile)}`],
    ['indented, with CRLF', `${JSON.stringify(profile, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
    ['with its keys reversed', JSON.stringify(profile, reversed)],
    ['with every character escaped', escaped(JSON.stringify(profile))],
    ['compressed under a plain name', gzipSync(JSON.stringify(profile))],
  ])('%s', async (_, content) => {
    const [plain, varied] = [await symbolicate(profile, lookUp), await symbolicate(content, lookUp)];
    expect(stacksOf(plain.profile)[0]).toMatch(/^main > .* > inner$/);
    expect(varied.profile).toEqual(plain.profile);
  });

  test('when its threads wait on disk, and its result is compressed', async () => {
    const spilled = await symbolicate(profile, lookUp, { memoryBudget: 0, output: { gzip: true } });
    expect(spilled.profile).toEqual((await symbolicate(profile, lookUp)).profile);
    expect(readFileSync(spilled.file)[0]).toBe(0x1f);
    expect(readdirSync(spilled.dir).sort()).toEqual(['in put.json', 'out put.json']);
  });
});

async function refusal(input) {
  const { status, findings, profile } = await symbolicate(input, lookUp);
  expect([status, profile, findings.length]).toEqual(['failed', undefined, 1]);
  expect(findings[0].message).toContain('in put.json');
  return `${findings[0].code}: ${findings[0].message}`;
}

test('a gzip file that unpacks without end is refused by its ratio', async () => {
  const padding = gzipSync(Buffer.alloc(2 ** 26, ' '));
  const bomb = Buffer.concat([gzipSync('{'), ...Array(40).fill(padding)]);
  expect(await refusal(bomb)).toMatch(/^unreadable: .*limit of 400 times its size/);
});

const TEXT = JSON.stringify(gecko());

test.each([
  ['an empty file', '', /^unreadable: .*empty/],
  ['a page', '<html>', /^unreadable: .*found '<' at line 1, column 1/],
  ['a cut-off file', TEXT.slice(0, 700), /^unreadable: .*cut off .*\(byte 700\)/],
  ['cut-off gzip', gzipSync(TEXT).subarray(0, -3), /^unreadable: .*gzip data is cut off/],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), /^unreadable: .*UTF-16/],
  ['two profiles in one file', TEXT + TEXT, /^unreadable: .*expected the end of the file/],
  [
    'Gecko 38',
    geckoProfile({ meta: { version: 38 } }),
    /^unsupported-format: .*Gecko format 38.*24 to 37.*pins bump.*--engine/,
  ],
  [
    'Gecko 23',
    geckoProfile({ meta: { version: 23 } }),
    /^unsupported-format: .*Gecko format 23.*24 to 37.*--engine/,
  ],
  ['processed 78', processedProfile(78), /^unsupported-format: .*processed format 78.*41 to 77/],
])('refuses %s', async (_, input, message) => {
  expect(await refusal(input)).toMatch(message);
});

test.each([
  ['a cycle', gecko, (p) => (p.threads[0].stackTable.data[0][0] = 2), 'threads[0].stackTable has a cycle'],
  [
    'a frame',
    gecko,
    (p) => (p.processes[0].threads[0].stackTable.data[1][1] = 99),
    'processes[0].threads[0].stackTable.frame[1] is 99',
  ],
  ['a location', gecko, (p) => (p.threads[0].frameTable.data[0][0] = -1), 'frameTable.location[0] is -1'],
  [
    "a sample's stack",
    gecko,
    (p) => (p.threads[0].samples.data[0][0] = '2'),
    'samples.stack[0] is no number',
  ],
  [
    "a marker's stack",
    gecko,
    (p) => (p.threads[0].markers.data[0][5].stack.samples.data[0][0] = 1.5),
    'stack of a marker in threads[0] is 1.5',
  ],
  ['a missing table', gecko, (p) => delete p.threads[0].stackTable, 'threads[0].stackTable is missing'],
  [
    'its own prefix',
    () => processedProfile(60),
    (p) => (p.shared.stackTable.prefix[1] = 1),
    'shared.stackTable has a cycle',
  ],
  [
    'an offset',
    () => processedProfile(70),
    (p) => (p.shared.stackTable.prefixOffset[1] = -1),
    'prefixOffset[1] is -1',
  ],
  [
    'a function',
    () => processedProfile(70),
    (p) => (p.shared.frameTable.func[2] = null),
    'frameTable.func[2] is null',
  ],
  [
    'a length',
    () => processedProfile(70),
    (p) => (p.shared.stackTable.length = 1e9),
    'stackTable claims 1000000000 rows but has 3',
  ],
])('names the place of a bad index: %s', async (_, make, damage, place) => {
  const profile = make();
  damage(profile);
  expect(await refusal(profile)).toContain(place);
});

test('any one damaged value gives a clear refusal or a sound profile', async () => {
  const paths = (value, at = []) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[...at, key], ...paths(value[key], [...at, key])])
      : [];
  const junk = fc.constantFrom(undefined, null, -1, -2, 0, 1, 2, 1.5, 1e9, 'x', true, [], {}, [null], [[]]);
  const makers = fc.constantFrom(gecko, ...[49, 58, 70].map((version) => () => processedProfile(version)));
  await fc.assert(
    fc.asyncProperty(makers, fc.nat(), junk, async (make, choice, value) => {
      const damaged = JSON.parse(JSON.stringify(make()));
      const all = paths(damaged);
      const at = all[choice % all.length];
      at.slice(0, -1).reduce((parent, key) => parent[key], damaged)[at.at(-1)] = value;
      const { status, findings, profile } = await symbolicate(damaged, lookUp);
      if (status === 'failed')
        return expect(findings[0].message).not.toMatch(/undefined|is not a function|not iterable|Invalid/);
      // A damaged version may make it one that is too old to be judged.
      if (at.at(-1) === 'preprocessedProfileVersion' && !profile) return;
      // Our own reader checks every index, so what it accepts again is sound.
      expect((await symbolicate(profile)).status).not.toBe('failed');
    }),
    { seed: 20261225, numRuns: 300 },
  );
});

test.each([
  ['{"framework":{},"suites":[]}', 'Perfherder'],
  ['{"traceEvents":[', 'Chrome trace'],
  ['[{"ph":"X"}]', 'no Gecko or processed profile'],
  ['{"meta":{"version":30}}', 'no Gecko or processed profile'],
  [
    '{"threads":[],"meta":{"preprocessedProfileVersion":47,"symbolicationNotSupported":true}}',
    'symbolicationNotSupported',
  ],
])('takes %s for a look-alike', (text, reason) => {
  expect(identify(path.join(tempDir({ file: text }), 'file'))).toEqual({
    kind: 'look-alike',
    reason: expect.stringContaining(reason),
  });
});

test('a result that cannot be written keeps its verdict', async () => {
  const result = await symbolicate(gecko(), lookUp, {
    output: { path: path.join(tempDir(), 'no', 'folder') },
  });
  expect(result).toMatchObject({
    status: 'failed',
    written: false,
    findings: [{ code: 'write-failed' }, { code: 'few-samples' }],
    quality: { samples: 2 },
  });
});
