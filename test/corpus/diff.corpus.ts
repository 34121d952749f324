import path from 'node:path';
import { diff } from '../../dist';
import { testEnv } from '../support/cli';
import { CORPUS } from './corpus';

async function compare(base, next) {
  const [from, to] = [base, next].map((build) => [path.join(CORPUS, 'diff', build)]);
  const { report } = await diff({ base: from, new: to }, { env: testEnv(), log: { info() {}, warn() {} } });
  const [comparison] = report.comparisons;
  const named = (wanted) =>
    comparison.functions.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
  return { ...comparison, slower: named('slower'), faster: named('faster'), moved: named('moved') };
}

test.each(['rerun', 'relinked'])('%s is unchanged', async (build) => {
  expect(await compare('base', build)).toMatchObject({
    name: 'profile_lua.json.gz',
    verdict: 'unchanged',
    slower: [],
    faster: [],
    moved: [],
  });
});

test('the inlined hash function is slower, with its callers and lines', async () => {
  const { verdict, slower, faster, functions } = await compare('base', 'slower');
  expect([verdict, slower.filter((name) => name !== 'lua_geti'), faster]).toEqual([
    'slower',
    ['luaS_hash'],
    [],
  ]);
  expect(functions[0]).toMatchObject({
    name: 'luaS_hash',
    library: 'lua',
    baseMs: expect.closeTo(28, -0.7),
    newMs: expect.closeTo(46, -0.7),
  });
  expect(functions[0].callers[0].path[0]).toBe('internshrstr');
  expect(functions[0].lines[0].file).toMatch(/lstring\.c$/);
});

test('the other way round, it is faster', async () => {
  const { verdict, slower, faster } = await compare('slower', 'base');
  expect([verdict, slower, faster[0]]).toEqual(['faster', [], 'luaS_hash']);
});

test('a renamed function, and one that is no longer inlined, have moved', async () => {
  const { slower, faster, moved } = await compare('base', 'renamed');
  expect([slower, faster, moved.sort()]).toEqual([[], [], ['luaS_hash', 'match_char_class']]);
});
