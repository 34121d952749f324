import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { readSymbolFile } from '../../../tasks/binaries';
import { checkSymbolSources, statusOfMiss } from '../../../tasks/symbols';
import { buildLibrary } from '../../support/binaries';
import { tempDir } from '../../support/temp';
import { damaged, FUZZ } from '../archives/fuzz';
import { fileWith, host, numberedId, openFinder, symText, textOf } from './support';

const elf = buildLibrary();
const [{ breakpadId, codeId }] = readSymbolFile(elf.debug).builds;
const WORK = { breakpadId, codeId, debugName: 'libwork.so' };
const DEBUG = readFileSync(elf.debug);
const FILES = {
  [`usr/lib/debug/.build-id/${codeId.slice(0, 2)}/${codeId.slice(2)}.debug`]: DEBUG,
  'usr/share/doc/a': 'odd',
};

function deb(compression, files = FILES) {
  const control =
    'Package: work-dbgsym\nVersion: 1\nArchitecture: all\nMaintainer: A <a@example.test>\nDescription: d\n';
  const root = tempDir({ ...files, 'DEBIAN/control': control });
  chmodSync(path.join(root, 'DEBIAN'), 0o755);
  const file = path.join(tempDir(), 'work-dbgsym.ddeb');
  execFileSync(
    'dpkg-deb',
    [`-Z${compression}`, '-z1', '--build', root, file].filter(
      (each) => compression !== 'none' || each !== '-z1',
    ),
  );
  return file;
}

/** As rpm's own debug packages, it has symbolic and hard links. */
function rpm(payload, files = FILES) {
  const spec = `Name: work-debuginfo\nVersion: 1\nRelease: 1\nSummary: s\nLicense: MIT\nAutoReqProv: no\n%description\nd
%install\ncp -r ${tempDir(files)}/usr %{buildroot}\ncd %{buildroot}/usr\nln -s lib link\nln lib/debug/.build-id/*/* hard\n%files\n/usr\n`;
  const top = tempDir({ spec });
  const macros = [
    `_topdir ${top}`,
    `_tmppath ${top}`,
    `_dbpath ${top}`,
    `_binary_payload ${payload}`,
    '__os_install_post %{nil}',
    '_build_id_links none',
    '_rpmfilename out.rpm',
  ];
  execFileSync('rpmbuild', ['-bb', ...macros.flatMap((macro) => ['--define', macro]), 'spec'], {
    cwd: top,
    stdio: 'pipe',
  });
  return path.join(top, 'RPMS/out.rpm');
}

test.each([
  ...['gzip', 'xz', 'zstd', 'none'].map((each) => [each, deb]),
  ...['w1.gzdio', 'w1.xzdio', 'w1.zstdio', 'w.ufdio'].map((each) => [each, rpm]),
])('a package with %s gives its debug file, from a path and from a URL', async (compression, make) => {
  const file = make(compression);
  const { url, requests } = await host({ '*': readFileSync(file) });
  for (const source of [file, `${url}/${path.basename(file)}`, `${url}/download`]) {
    await checkSymbolSources([source]);
    const finder = openFinder([source]);
    expect(readFileSync((await finder.find(WORK)).files[0].path)).toEqual(DEBUG);
    expect(finder.context.warnings).toEqual([]);
  }
  expect(requests).toHaveLength(2);
});

test.each([
  ['zstd', deb],
  ['w1.zstdio', rpm],
])('a large file that is wanted later is read in a second pass: %s', async (compression, make) => {
  const large =
    symText({ id: numberedId(1), functions: ['x'.repeat(4000)] }) + 'STACK CFI 1 x\n'.repeat(400_000);
  const finder = openFinder([make(compression, { ...FILES, 'usr/large.sym': large })]);
  await finder.find(WORK);
  expect(textOf((await finder.find({ breakpadId: numberedId(1) })).files[0].path) === large).toBe(true);
});

test.each([
  ['xz', deb],
  ['w1.gzdio', rpm],
])('a package that is cut off says so: %s', async (compression, make) => {
  const bytes = readFileSync(make(compression));
  const { lookedIn } = await openFinder([fileWith('cut', bytes.subarray(0, -900))]).find(WORK);
  expect([statusOfMiss(lookedIn), JSON.stringify(lookedIn)]).toEqual([
    'corrupt',
    expect.stringContaining('cut off'),
  ]);
  await expect(checkSymbolSources([fileWith('cut', bytes.subarray(0, 120))])).rejects.toThrow('cut off');
});

test('a damaged package gives a file with the id or a cause, and writes nowhere else', async () => {
  const samples = [deb('none'), deb('gzip'), rpm('w.ufdio'), rpm('w1.gzdio')].map((file) =>
    readFileSync(file),
  );
  const file = fileWith('package', '');
  const holds = async (bytes) => {
    writeFileSync(file, bytes);
    const finder = openFinder([file], { PROFSYM_HOME: path.dirname(file) });
    const { files, lookedIn } = await finder.find(WORK);
    for (const each of files) expect(readSymbolFile(each.path).builds[0].breakpadId).toBe(breakpadId);
    expect(JSON.stringify(lookedIn)).not.toMatch(/undefined|NaN|out of range|Cannot |must be/);
    await finder.close();
    expect([readdirSync(finder.temp), readdirSync(path.dirname(file))]).toEqual([[], ['package']]);
  };
  await fc.assert(fc.asyncProperty(damaged(samples), holds), FUZZ);
});
