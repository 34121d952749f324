import path from 'node:path';
import { withCiDefaults } from '../../../tasks/commands/ci-defaults';
import { tempDir } from '../../support/temp';

const ROOT_URL = 'https://tc.example';
const TASK = 'fN1SbArXTPSVFNUvaOlinQ';
const task = { TASKCLUSTER_ROOT_URL: ROOT_URL, TASK_ID: TASK, RUN_ID: '1' };
const ARTIFACTS = `${ROOT_URL}/api/queue/v1/task/${TASK}/runs/1/artifacts`;

test('outside CI nothing is filled in', () => {
  expect(withCiDefaults({}, {})).toEqual({ symbols: [] });
});

test.each([
  [undefined, { MOZ_UPLOAD_DIR: 'moz', UPLOAD_DIR: 'plain' }, ['moz']],
  [[], { MOZ_UPLOAD_DIR: '', UPLOAD_DIR: 'plain' }, ['plain']],
  [['mine'], { MOZ_UPLOAD_DIR: 'moz' }, ['mine']],
])('paths %j with %j become %j', (paths, env, expected) => {
  expect(withCiDefaults({ paths }, env).paths).toEqual(expected);
});

describe('symbols', () => {
  test('come after the named ones: fetched symbol archives, then all that was fetched', () => {
    const fetches = tempDir({
      'target.crashreporter-symbols.zip': '',
      'target.tests.zip': '',
      'build/debug-symbols.tar.gz': '',
    });
    const once = withCiDefaults({ symbols: ['mine'] }, { MOZ_FETCHES_DIR: fetches });
    expect(once.symbols).toEqual([
      'mine',
      path.join(fetches, 'target.crashreporter-symbols.zip'),
      path.join(fetches, 'build/debug-symbols.tar.gz'),
      fetches,
    ]);
    expect(withCiDefaults(once, { MOZ_FETCHES_DIR: fetches })).toEqual(once);
  });

  test('of a local build are its Breakpad files, then its binaries', () => {
    const obj = tempDir({ 'dist/crashreporter-symbols/a': '', 'dist/bin/a': '' });
    expect(withCiDefaults({}, { MOZ_DEVELOPER_OBJ_DIR: obj }).symbols).toEqual([
      path.join(obj, 'dist/crashreporter-symbols'),
      path.join(obj, 'dist/bin'),
    ]);
  });

  test('are not taken from folders that do not exist', () => {
    const absent = path.join(tempDir(), 'absent');
    expect(withCiDefaults({}, { MOZ_FETCHES_DIR: absent, MOZ_DEVELOPER_OBJ_DIR: absent }).symbols).toEqual(
      [],
    );
  });
});

describe('the source', () => {
  const repo = (prefix) => ({
    [`${prefix}_HEAD_REPOSITORY`]: `https://${prefix}`,
    [`${prefix}_HEAD_REV`]: 'abc',
  });
  const github = { GITHUB_REPOSITORY: 'o/r', GITHUB_SHA: 'abc', GITHUB_WORKSPACE: '/w' };

  test.each([
    ['GitHub', github, ['https://github.com/o/r', 'abc', '/w']],
    ['GitHub Enterprise', { ...github, GITHUB_SERVER_URL: 'https://ghe' }, ['https://ghe/o/r', 'abc', '/w']],
    ['a task', { ...repo('APP'), VCS_PATH: '/vcs' }, ['https://APP', 'abc', '/vcs']],
    [
      'a Firefox task',
      { ...repo('COMM'), ...repo('GECKO'), GECKO_PATH: '/g' },
      ['https://GECKO', 'abc', '/g'],
    ],
    ['a task with two repositories', { ...repo('A'), ...repo('B') }, [undefined, undefined, undefined]],
    ['a local build', { MOZ_DEVELOPER_REPO_DIR: '/src' }, [undefined, undefined, '/src']],
  ])('in %s', (_, env, expected) => {
    const { sourceRepo, sourceRev, sourceRoot } = withCiDefaults({}, env);
    expect([sourceRepo, sourceRev, sourceRoot]).toEqual(expected);
  });

  test('is what the options say, if they do', () => {
    const options = { sourceRepo: 'r', sourceRev: 'v', sourceRoot: 'd' };
    expect(withCiDefaults(options, github)).toMatchObject(options);
  });
});

describe("a task's artifact URL", () => {
  test.each([
    [{ MOZ_UPLOAD_DIR: '/w/blobber' }, {}, `${ARTIFACTS}/public/test_info`],
    [{ UPLOAD_DIR: '/w/artifacts' }, {}, `${ARTIFACTS}/public/build`],
    [{ UPLOAD_DIR: '/w/public/perf/' }, {}, `${ARTIFACTS}/public/perf`],
    [
      { UPLOAD_DIR: '/w/a', PROFSYM_ARTIFACT_PREFIX: 'public/x' },
      { out: '/w/a/b c' },
      `${ARTIFACTS}/public/x/b%20c`,
    ],
    [{ UPLOAD_DIR: '/w/a' }, { artifactUrl: 'https://mine' }, 'https://mine'],
    [{ UPLOAD_DIR: '/w/a' }, { out: '/w/ab' }, undefined],
    [{ UPLOAD_DIR: '/w/a', PROFSYM_ARTIFACT_PREFIX: 'private/x' }, {}, undefined],
    [{ UPLOAD_DIR: '/w/a', TASK_ID: '' }, {}, undefined],
  ])('with %j and %j is %s', (env, options, expected) => {
    expect(withCiDefaults(options, { ...task, ...env }).artifactUrl).toBe(expected);
  });

  test('of a single file is that of its folder', () => {
    const upload = tempDir({ 'sub/profile_a.json': '' });
    const options = { paths: [path.join(upload, 'sub/profile_a.json')] };
    expect(withCiDefaults(options, { ...task, UPLOAD_DIR: upload }).artifactUrl).toBe(
      `${ARTIFACTS}/public/build/sub`,
    );
  });
});
