// Holds results to those of the Firefox Profiler's own tool, and loads them with its own loader.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { profsym, startNode } from '../support/cli';
import { tempDir } from '../support/temp';
import { CORPUS, SHARED } from './corpus';
import { callTreeOf } from './profiler-cli';

const CASES = [
  ...readdirSync(path.join(CORPUS, 'firefox/expected')).map((name) => ['firefox', name]),
  ['native', 'profile_dwarf.json.gz'],
];
const SYMBOLS = { firefox: 'firefox/target.crashreporter-symbols.zip', native: 'native/unstripped' };
const ENGINES = ['embedded', 'native'];

let out;
beforeAll(async () => {
  out = tempDir();
  for (const engine of ENGINES) {
    for (const [family, symbols] of Object.entries(SYMBOLS)) {
      const args = ['run', `${family}/profiles`, '--symbols', symbols, '--lookups', engine];
      expect(
        await profsym([...args, '--out', path.join(out, engine, family)], { cwd: CORPUS }),
      ).toMatchObject({ code: 0 });
    }
  }
});

const inlinedIn = ({ name, inlineStatus, children = [] }) => [
  ...(inlineStatus === 'inlined' ? [name] : []),
  ...children.flatMap(inlinedIn),
];

test('the corpus has eight expected results', () => expect(CASES).toHaveLength(8));

describe.each(CASES)('%s %s', (family, name) => {
  const expected = path.join(CORPUS, family, 'expected', name);
  const result = (engine = 'embedded') => path.join(out, engine, family, name);

  test('has the same bytes from both engines', () => {
    expect(readFileSync(result('native')).equals(readFileSync(result()))).toBe(true);
  });

  test('means the same as the expected file, in at most 1.25 times its size', async () => {
    const { code, stdout } = await startNode(path.join(SHARED, 'tools/profile-diff.mjs'), [
      expected,
      result(),
    ]).ended;
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^0 differences/m) });
    expect(statSync(result()).size / statSync(expected).size).toBeLessThanOrEqual(1.25);
  });

  test('shows its inline frames in profiler-cli', async () => {
    const inlined = inlinedIn(await callTreeOf(result()));
    expect(inlined).toContainEqual(expect.stringMatching(family === 'native' ? /^mix_inner/ : /^demo::/));
  });
});
