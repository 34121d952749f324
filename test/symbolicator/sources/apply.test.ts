import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { applySources } from '../../../symbolicator/sources/apply';
import { tempDir } from '../../support/temp';
import { modelOf } from '../quality/model';

const REPO = { repo: 'https://github.com/o/r', rev: 'abc123' };
const EMBED = { embedBytes: 1000 };
const atRev = (file) => `git:github.com/o/r:${file}:abc123`;

/** The first file is the hottest. */
const profileOf = (files) => modelOf([files.map((file, i) => [files.length - i, `app!f${i}@${file}`])]);

/** Applies the options twice, as the second time must change nothing, and gives one column of the sources. */
function apply(files, options, column = 'filename') {
  const profile = profileOf(files);
  const { values } = profile.tables.sources;
  const before = JSON.stringify(values);
  const changed = applySources(profile, options);
  const after = JSON.stringify(values);
  expect(changed).toBe(after !== before);
  expect([applySources(profile, options), JSON.stringify(values)]).toEqual([false, after]);
  return values.map((source) => source[column]);
}

describe('build paths', () => {
  test.each([
    ['https://github.com/o/r.git', 'git:github.com/o/r'],
    ['https://user:secret@github.com/o/r/', 'git:github.com/o/r'],
    ['git@github.com:o/r.git', 'git:github.com/o/r'],
    ['ssh://git@github.com:22/o/r', 'git:github.com/o/r'],
    ['git@github.com:42/r.git', 'git:github.com/42/r'],
    ['github.com/o/r', 'git:github.com/o/r'],
    ['o/r.js', 'git:github.com/o/r.js'],
    ['https://hg.mozilla.org/integration/autoland', 'hg:hg.mozilla.org/integration/autoland'],
    ['hg:code.example.org/r', 'hg:code.example.org/r'],
    ['https://chromium.googlesource.com/chromium/src.git', 'git:chromium.googlesource.com/chromium/src'],
  ])('of %s are named for %s', (repo, name) => {
    expect(apply(['/gone/src/a.c'], { root: '/gone', repo, rev: 'abc' })).toEqual([`${name}:src/a.c:abc`]);
  });

  test.each(['https://git.example.org/o/r', 'https://github.com', 'nonsense'])(
    'stay as they are for %s, where the Profiler cannot fetch',
    (repo) => expect(apply(['/gone/a.c'], { root: '/gone', repo, rev: 'abc' })).toEqual(['/gone/a.c']),
  );

  test('change only below the root', () => {
    const others = [
      '/gone2/a.c',
      '/gone/../a.c',
      '/usr/include/a.h',
      './csu/start.c',
      '/gone/a:b.c',
      '/gone/.git/config',
      'https://example.org/gone/a.js',
      'cargo:index:x-1.0.0:src/lib.rs',
    ];
    expect(apply(['/gone/obj/../src/a.c', ...others], { root: '/gone/', ...REPO })).toEqual([
      atRev('src/a.c'),
      ...others,
    ]);
  });

  test('from Windows change on any host', () => {
    expect(apply(['d:\\A\\r\\src\\Main.cpp'], { root: 'D:\\a\\r', ...REPO })).toEqual([
      atRev('src/Main.cpp'),
    ]);
  });

  test('from another machine, or relative ones, are found again in the checkout', () => {
    const root = tempDir({ 'src/a.c': '', 'src/b.h': '', 'b.h': '', 'c.c': '', 'include/stdio.h': '' });
    const others = ['/w/p/obj/generated.c', '/usr/include/stdio.h', '/deps/zlib/c.c'];
    expect(apply(['/w/p/src/a.c', '/w/p/src/b.h', './c.c', ...others], { root, ...REPO })).toEqual([
      ...['src/a.c', 'src/b.h', 'c.c'].map(atRev),
      ...others,
    ]);
  });

  test('that climb out of a build folder are found in the checkout', () => {
    const files = ['./../../src/a.c', '../sysdeps/x86/start.S'];
    expect(apply(files, { root: tempDir({ 'src/a.c': '' }), ...REPO })).toEqual([atRev('src/a.c'), files[1]]);
  });

  test("of another project stay, though one file has the name of one of the checkout's", () => {
    const files = ['/deps/z/util.c', '/deps/z/inflate.c', '/deps/z/crc.c'];
    expect(apply(files, { root: tempDir({ 'util.c': '' }), ...REPO })).toEqual(files);
  });
});

describe('embedding', () => {
  test('is off unless asked for', () => {
    const root = tempDir({ 'a.c': 'text' });
    expect(apply([`${root}/a.c`], { root, ...REPO }, 'content')).toEqual([null]);
    expect(apply([`${root}/a.c`], { root, ...REPO, ...EMBED }, 'content')).toEqual(['text']);
  });

  test('takes the hottest files that fit, and no more on a second run', () => {
    const root = tempDir({ 'a.c': 'größe', 'b.c': 'too long', 'c.c': 'cc', 'd.c': 'dd' });
    const files = [...'abcd'].map((name) => `${root}/${name}.c`);
    expect(apply(files, { root, embedBytes: 10 }, 'content')).toEqual(['größe', null, 'cc', null]);
  });

  test('names the files that did not fit in the info panel, until they do', () => {
    const root = tempDir({ 'a.c': 'a', 'b.c': 'too long' });
    const profile = profileOf([`${root}/a.c`, `${root}/b.c`, `${root}/gone.c`]);
    applySources(profile, { root, embedBytes: 5 });
    expect(profile.meta.extra).toMatchObject([{ label: 'profsym sources', entries: [{ value: ['b.c'] }] }]);
    applySources(profile, { root, ...EMBED });
    expect(profile.meta.extra).toEqual([]);
  });

  test("takes callers' files, but none that no sample has", () => {
    const root = tempDir({ 'a.c': 'a', 'b.c': 'b', 'c.c': 'c' });
    const profile = modelOf([
      [
        [1, `app!f@${root}/a.c > app!g@${root}/b.c`],
        [0, `app!h@${root}/c.c`],
      ],
    ]);
    applySources(profile, { root, ...EMBED });
    expect(profile.tables.sources.values.map(({ content }) => content)).toEqual(['a', 'b', null]);
  });

  test('takes a file that the symbols name by repository, unless the checkout is at another revision', () => {
    const root = tempDir({ 'a.c': 'text' });
    expect(apply([atRev('a.c')], { root, ...EMBED }, 'content')).toEqual(['text']);
    expect(apply([atRev('a.c')], { root, ...REPO, rev: 'def', ...EMBED }, 'content')).toEqual([null]);
  });

  test('reads nothing but source files that really lie below the root', () => {
    const inside = ['.git/config', '.git/hook.py', 'sub/.GIT/a.c', '.env', 'key.pem', 'folder.c/x'];
    const dir = tempDir({
      ...Object.fromEntries(inside.map((name) => [`root/${name}`, 'private'])),
      'outside.c': 'private',
      'root2/a.c': 'private',
      'root/binary.c': 'a\0b',
      'root/good.c': 'public',
    });
    const root = path.join(dir, 'root');
    const links = {
      'out.c': '../outside.c',
      'git.py': '.git/hook.py',
      'env.c': '.env',
      up: '..',
      'alias.c': 'good.c',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(root, name));

    const names = [
      ...inside,
      'folder.c',
      'binary.c',
      'out.c',
      'git.py',
      'env.c',
      'up/outside.c',
      '../outside.c',
      '../root2/a.c',
      'nul\0.c',
    ];
    const files = [...names.flatMap((name) => [`${root}/${name}`, name, atRev(name)]), `${dir}/outside.c`];
    const contents = apply([`${root}/good.c`, `${root}/alias.c`, ...files], { root, ...EMBED }, 'content');
    expect(contents).toEqual(['public', 'public', ...files.map(() => null)]);
  });
});
