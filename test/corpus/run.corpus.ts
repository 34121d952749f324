import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { read, runProfsym, textOf, unzip, verdictsIn, zipOf } from '../support/runs';
import { tempDir } from '../support/temp';
import { CORPUS, SHARED } from './corpus';

const FIREFOX = path.join(CORPUS, 'firefox');
const NAME = 'profile_canvas-v36.json.gz';

function differences(bytes) {
  const files = [path.join(FIREFOX, 'expected', NAME), path.join(tempDir({ actual: bytes }), 'actual')];
  const tool = path.join(SHARED, 'tools/profile-diff.mjs');
  return spawnSync(process.execPath, [tool, ...files], { encoding: 'utf8' }).stdout.trim();
}

test('a real profile, respelt and zipped among broken ones, gives the expected result, and keeps it', async () => {
  const text = textOf(read(FIREFOX, 'profiles', NAME));
  const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  const respelt = `\ufeff${JSON.stringify(reversed, null, 1).replaceAll('\n', '\r\n')}`;
  const zip = await zipOf({ 'run é/respelt': respelt, 'profile_cut.json': text.slice(0, 1e6) });
  const dir = tempDir({ 'with space/results.zip': zip });
  const file = path.join(dir, 'with space/results.zip');
  const verdicts = {
    'with space/results.zip:profile_cut.json': 'failed unreadable',
    'with space/results.zip:run é/respelt': 'symbolicated',
  };
  const symbols = ['--symbols', path.join(FIREFOX, 'target.crashreporter-symbols.zip')];

  await runProfsym(['run', dir, ...symbols]);
  expect(verdictsIn(dir)).toEqual(verdicts);
  expect(differences((await unzip(file))['run é/respelt'])).toBe('0 differences');

  const first = read(file);
  for (const flags of [symbols, []]) {
    await runProfsym(['run', dir, ...flags]);
    expect([verdictsIn(dir), read(file).equals(first)]).toEqual([verdicts, true]);
  }
}, 300_000);
