import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { readSymbolFile } from '../../tasks/binaries';
import { llvm } from '../support/binaries';
import { serve } from '../support/loopback';
import { codesOf, reportIn, runProfsym, unzip } from '../support/runs';
import { tempDir } from '../support/temp';
import { faultySamply } from '../tasks/samply/support';
import { fileWith, tarBytes, zipBytes } from '../tasks/symbols/support';
import { SHARED } from './corpus';

const native = (name) => path.join(SHARED, 'corpus/native', name);
const firefox = (name) => path.join(SHARED, 'corpus/firefox', name);
const LIBRARIES = ['demo', 'libwork.so'];

async function run(input, sources, { flags = [], env } = {}) {
  const out = tempDir();
  const symbols = sources.flatMap((source) => ['--symbols', source]);
  const { code } = await runProfsym(['run', input, ...symbols, '--out', out, ...flags], { env });
  return { code, out, profiles: reportIn(out).profiles };
}

function expectAsExpected(corpus, { code, out, profiles }) {
  expect(code).toBe(0);
  expect(profiles).not.toEqual([]);
  for (const { output } of profiles) {
    const args = [
      path.join(SHARED, 'tools/profile-diff.mjs'),
      corpus(`expected/${output}`),
      path.join(out, output),
    ];
    expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toMatch(/^0 differences/m);
  }
}

describe('the native capture', () => {
  const runWith = (...sources) => run(native('profiles/profile_dwarf.json.gz'), sources);
  const statuses = ({ profiles: [{ libraries }] }) =>
    LIBRARIES.map((name) => libraries.find(({ debugName }) => debugName === name).status);
  /** Each library's debug file, under the name that `nameOf` gives. */
  const debugFiles = (nameOf, change = (bytes) => bytes) =>
    Object.fromEntries(
      LIBRARIES.map((name) => native(`debug/${name}.debug`)).map((file) => [
        nameOf(readSymbolFile(file).builds[0].codeId),
        change(readFileSync(file)),
      ]),
    );
  const inBuildIdTree = (id) => `.build-id/${id.slice(0, 2)}/${id.slice(2)}.debug`;

  test.each(['debug', 'stripped debug', 'debug stripped', '.'])('is as expected from %s', async (folders) => {
    const result = await runWith(...folders.split(' ').map(native));
    expect(statuses(result)).toEqual(['resolved', 'resolved']);
    expectAsExpected(native, result);
  });

  test.each([
    ['a .build-id tree', () => tempDir(debugFiles(inBuildIdTree))],
    ['a tar.gz of one', () => fileWith('a', gzipSync(tarBytes(debugFiles(inBuildIdTree))))],
    ['a zip of gzipped files', async () => fileWith('a', await zipBytes(debugFiles(String, gzipSync)))],
  ])('is as expected from %s, after stripped/', async (_name, make) => {
    expectAsExpected(native, await runWith(native('stripped'), await make()));
  });

  test('is exports-only and symbols-missing from stripped/ alone', async () => {
    const result = await runWith(native('stripped'));
    expect(statuses(result)).toEqual(['exports-only', 'exports-only']);
    expect(codesOf(result.profiles[0])).toEqual(['symbols-missing']);
  });

  test('is a mismatch for a rebuilt library, and resolved for the rest', async () => {
    const rebuilt = path.join(tempDir(), 'libwork.so');
    const flags = [
      '--target=x86_64-linux-gnu',
      '-g',
      '-shared',
      '-fPIC',
      '-nostdlib',
      '-fuse-ld=lld',
      '-Wl,--build-id',
    ];
    llvm('clang', [...flags, native('src/work.cpp'), '-o', rebuilt]);
    const result = await runWith(rebuilt, native('debug/demo.debug'));
    expect(statuses(result)).toEqual(['resolved', 'mismatch']);
    expect(codesOf(result.profiles[0])).toEqual(['symbols-missing']);
  });
});

describe('the Firefox profiles', () => {
  const ZIP = firefox('target.crashreporter-symbols.zip');
  const ONE = firefox('profiles/profile_canvas-v36.json.gz');

  test('are served by one samply, which sees each address once', async () => {
    const log = path.join(tempDir(), 'asked');
    const { samply, starts } = faultySamply(
      `({ id, addresses }) => fs.appendFileSync(${JSON.stringify(log)}, addresses.map((at) => id + at + ' ').join(''))`,
    );
    const { code, profiles } = await run(firefox('profiles'), [ZIP], {
      flags: ['--samply', samply, '--lookups', 'native'],
    });
    const asked = readFileSync(log, 'utf8').split(' ');
    expect([code, profiles.length, starts().length]).toEqual([0, readdirSync(firefox('profiles')).length, 1]);
    expect(asked.length).toBeGreaterThan(10_000);
    expect(new Set(asked).size).toBe(asked.length);
  });

  test('are as expected from a samply that dies twice and then answers garbage', async () => {
    const { samply, starts } = faultySamply(
      `({ name, start }) => name.includes('libxul') && ['die', 'die', 'garbage'][start - 1]`,
    );
    expectAsExpected(firefox, await run(ONE, [ZIP], { flags: ['--samply', samply, '--lookups', 'native'] }));
    expect(starts()).toHaveLength(4);
  });

  test('lose only the library that always kills samply, and say so', async () => {
    const { samply } = faultySamply(`({ name }) => name.includes('libnspr4') && 'die'`);
    const { code, profiles } = await run(ONE, [ZIP], { flags: ['--samply', samply, '--lookups', 'native'] });
    const named = (status) =>
      profiles[0].libraries.filter((each) => each.status === status).map((each) => each.debugName);
    expect([code, codesOf(profiles[0]), named('unreachable')]).toEqual([
      1,
      ['server-failed'],
      ['libnspr4.so'],
    ]);
    expect(named('resolved')).toContain('libxul.so');
  });

  test.each(['/', '/symbols.zip'])('are as expected from a server at %s', async (name) => {
    const files = { ...(await unzip(ZIP)), 'symbols.zip': readFileSync(ZIP) };
    const url = await serve((request, response) => {
      const body = files[decodeURIComponent(request.url.slice(1))];
      response.writeHead(body ? 200 : 404).end(body);
    });
    expectAsExpected(firefox, await run(ONE, [url + name]));
  });

  test("are as expected from a local build's symbols, with no flag", async () => {
    const files = Object.entries(await unzip(ZIP)).map(([name, bytes]) => [
      `dist/crashreporter-symbols/${name}`,
      bytes,
    ]);
    const env = { MOZ_DEVELOPER_OBJ_DIR: tempDir(Object.fromEntries(files)) };
    expectAsExpected(firefox, await run(ONE, [], { env }));
  });
});
