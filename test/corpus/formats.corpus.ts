// Real profiles in a newer format and in JSLB give what the same ones give in an older format.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { profsym, startNode } from '../support/cli';
import { asFormat70, readJslb } from '../support/jslb';
import { readJson } from '../support/profiles';
import { tempDir } from '../support/temp';
import { CORPUS, SHARED } from './corpus';
import { callTreeOf } from './profiler-cli';

const RUNS = [
  ['firefox/target.crashreporter-symbols.zip', 'firefox/profiles', 'profile_canvas-v75.jslb.gz'],
  ['native/unstripped', 'native/profiles', 'profile_dwarf-v75.json.gz'],
];

const dirs = {};
beforeAll(async () => {
  for (const [symbols, folder, name] of RUNS) {
    const dir = (dirs[name] = tempDir());
    const files = readdirSync(path.join(CORPUS, folder)).map((other) => path.join(folder, other));
    for (const file of [...files, `formats/${name}`])
      copyFileSync(path.join(CORPUS, file), path.join(dir, path.basename(file)));
    expect(await profsym(['run', dir, '--symbols', path.join(CORPUS, symbols)])).toMatchObject({ code: 0 });
  }
});

test('no profile holds anything that its result has no place for', () => {
  for (const dir of Object.values(dirs)) {
    expect(readdirSync(dir).filter((name) => name.startsWith('profsym-original'))).toEqual([]);
    expect(readFileSync(path.join(dir, 'profsym-report.json'), 'utf8')).not.toContain('not-converted');
  }
});

/** Evens out what formats after 70 have changed: the depth of inlining, some nulls, marker schemas, and extensions' markers. */
function comparable(profile, { meta: { markerSchema }, threads }) {
  const { frameTable, nativeSymbols, stackTable } = profile.shared;
  const { inlineDepth } = frameTable;
  stackTable.frame.forEach((frame, stack) => {
    if (inlineDepth[frame])
      inlineDepth[frame] = inlineDepth[stackTable.frame[stack - stackTable.prefixOffset[stack]]] + 1;
  });
  frameTable.innerWindowID = frameTable.innerWindowID.map((id) => id ?? 0);
  frameTable.subcategory = frameTable.subcategory.map((index) => index ?? 0);
  nativeSymbols.functionSize = nativeSymbols.functionSize.map((size) => size ?? -1);
  for (const [index, { markers }] of profile.threads.entries()) {
    const { data } = threads[index].markers;
    markers.data = markers.data.map((payload, row) => (data[row]?.type === 'ExtensionText' ? null : payload));
    for (const column of ['startTime', 'endTime']) markers[column] = markers[column].map((time) => time ?? 0);
  }
  Object.assign(profile.meta, { preprocessedProfileVersion: 70, markerSchema });
  const file = path.join(tempDir(), 'comparable.json');
  writeFileSync(file, JSON.stringify(profile));
  return file;
}

describe.each([
  ['profile_dwarf-v75.json.gz', readJson, 'native/expected/profile_dwarf.json.gz', /mix_inner/],
  ['profile_canvas-v75.jslb.gz', readJslb, 'firefox/expected/profile_canvas-v36.json.gz', /demo::/],
])('%s', (name, read, expected, inlined) => {
  test('stays format 75, and means the same as the expected file', async () => {
    const [input, result] = [path.join(CORPUS, 'formats'), dirs[name]].map((folder) =>
      read(path.join(folder, name)),
    );
    const { markerSchema } = input.meta;
    expect(result.meta).toMatchObject({ preprocessedProfileVersion: 75, markerSchema });
    const files = [readJson(path.join(CORPUS, expected)), asFormat70(result)].map((profile) =>
      comparable(profile, input),
    );
    const { stdout } = await startNode(path.join(SHARED, 'tools/profile-diff.mjs'), files).ended;
    expect(stdout).toMatch(/^0 differences/m);
  });

  test('shows its inline frames in profiler-cli', async () => {
    const inlinedIn = ({ name, inlineStatus, children = [] }) => [
      inlineStatus === 'inlined' ? name : '',
      ...children.flatMap(inlinedIn),
    ];
    expect(inlinedIn(await callTreeOf(path.join(dirs[name], name))).join()).toMatch(inlined);
  });
});
