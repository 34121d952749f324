import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { profsym } from '../support/cli';
import { tempDir } from '../support/temp';
import { codes } from '../symbolicator/quality/model';
import { CORPUS } from './corpus';

const inCorpus = (name) => path.join(CORPUS, name);

async function judge(command, input, ...flags) {
  const out = tempDir();
  const report = path.join(out, 'report.json');
  const outFlags = command === 'run' ? ['--out', out] : [];
  expect(await profsym([command, input, ...flags, ...outFlags, '--report', report])).toMatchObject({
    code: 0,
  });
  return { out, profiles: JSON.parse(readFileSync(report, 'utf8')).profiles };
}

const byName = (profiles) =>
  Object.fromEntries(
    profiles.map((profile) => [/profile_(.*)\.json/.exec(profile.input)[1], codes(profile)]),
  );

test.each([
  ['unstripped', []],
  ['stripped', ['symbols-missing']],
  ['src', ['symbols-missing']],
])(
  'each native capture gets its finding with the symbols of %s/, and from a check',
  async (folder, missing) => {
    const { out, profiles } = await judge(
      'run',
      inCorpus('native/profiles'),
      '--symbols',
      inCorpus(`native/${folder}`),
    );
    const expected = {
      dwarf: missing,
      'broken-dwarf512': ['unwind-failed', ...missing],
      'broken-dwarf64': ['unwind-failed', ...missing],
      'broken-fp-omitted': ['unwind-failed', 'symbols-missing'],
      'no-callgraph': ['unwind-failed', ...missing],
      empty: ['empty'],
    };
    expect(byName(profiles)).toEqual(expected);
    expect(byName((await judge('check', out)).profiles)).toEqual(expected);
  },
);

test.each([
  [[], []],
  [['libc.so.6', 'ld-linux-x86-64.so.2'], []],
  [['libxul.so'], ['symbols-missing']],
])('Firefox without the symbols of %j gets the findings %j', async (removed, expected) => {
  const symbols = tempDir();
  execFileSync('unzip', ['-q', inCorpus('firefox/target.crashreporter-symbols.zip'), '-d', symbols]);
  for (const name of removed) rmSync(path.join(symbols, name), { recursive: true });

  const { out, profiles } = await judge('run', inCorpus('firefox/profiles'), '--symbols', symbols);
  expect(byName((await judge('check', out)).profiles)).toEqual(byName(profiles));
  expect(profiles.map(codes)).toEqual(Array(7).fill(expected));
  for (const { quality } of profiles) {
    expect(quality.librariesToFix.map(({ debugName }) => debugName)).toEqual(
      expected.length > 0 ? removed : [],
    );
    const longThreads = quality.threads.filter(({ samples }) => samples >= 50);
    expect([...new Set(longThreads.flatMap(codes))]).toEqual(expected);
  }
  const threads = profiles.flatMap(({ quality }) => quality.threads);
  expect(codes(threads.find(({ shares }) => shares.brokenStack === 0.5667))).toContain('unwind-failed');
});

describe('a healthy Firefox profile', () => {
  const readJson = (name) => JSON.parse(gunzipSync(readFileSync(inCorpus(name))).toString());
  const check = async (profile) =>
    (await judge('check', tempDir({ 'profile.json': JSON.stringify(profile) }))).profiles[0];

  test.each([1, 3])('is a failed unwind when its stacks are cut to %i frames', async (depth) => {
    const profile = readJson('firefox/profiles/profile_canvas-v36.json.gz');
    for (const { samples, stackTable } of [profile, ...profile.processes].flatMap(({ threads }) => threads)) {
      const { data, schema } = stackTable;
      const copy = (stack, left) =>
        stack === null || left === 0
          ? null
          : data.push(data[stack].with(schema.prefix, copy(data[stack][schema.prefix], left - 1))) - 1;
      for (const sample of samples.data)
        sample[samples.schema.stack] = copy(sample[samples.schema.stack], depth);
    }
    expect(codes(await check(profile))).toContain('unwind-failed');
  });

  test('gets a note when it loses the JS functions that are resumed', async () => {
    const profile = readJson('firefox/expected/profile_pageload-v34.json.gz');
    const { funcTable, stringArray } = profile.shared;
    funcTable.isJS = funcTable.name.map((name) => stringArray[name] === 'AsyncFunctionNext');
    expect((await check(profile)).findings).toMatchObject([
      { code: 'js-frames-missing', message: expect.stringMatching(/^100% /) },
    ]);
  });
});

test('the source of mix_inner is mix.h, though the checkout is not where it was built', async () => {
  const sources = [
    '--source-root',
    inCorpus('native/src'),
    '--source-repo',
    'o/r',
    '--source-rev',
    'abc',
    '--embed-sources',
  ];
  const { out } = await judge(
    'run',
    inCorpus('native/profiles/profile_dwarf.json.gz'),
    '--symbols',
    inCorpus('native/unstripped'),
    ...sources,
  );
  const {
    stringArray,
    funcTable,
    sources: table,
  } = JSON.parse(gunzipSync(readFileSync(path.join(out, 'profile_dwarf.json.gz'))).toString()).shared;
  const source =
    funcTable.source[funcTable.name.findIndex((name) => stringArray[name].startsWith('mix_inner'))];
  expect(stringArray[table.filename[source]]).toBe('git:github.com/o/r:mix.h:abc');
  expect(table.content[source]).toBe(readFileSync(inCorpus('native/src/mix.h'), 'utf8'));
  expect(table.content.filter((text) => text !== null)).toHaveLength(3);
});
