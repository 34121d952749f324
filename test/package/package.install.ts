// Run by `npm run test:package`. It is slow and needs the npm registry, so `npm test` leaves it out.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { ROOT, testEnv } from '../support/cli';
import { tempDir } from '../support/temp';
import { commitAll, copyProject } from './project-copy';

jest.setTimeout(900_000);

const shell = (command, cwd) =>
  execSync(command, { cwd, env: testEnv({ PROFSYM_HOME: tempDir() }), encoding: 'utf8', stdio: 'pipe' });
const resultIn = (dir) => `${gunzipSync(readFileSync(path.join(dir, 'profile_primes.json.gz')))}`;

const HARNESS = `
import { run, type Report } from 'profsym';

const report: Report = (await run({ paths: ['profiles'], symbols: ['symbols'], out: 'by-api' })).report;
console.log(report.profiles[0].status);

// @ts-expect-error: the types are real, not \`any\`.
export const wrong = () => run({ failOn: 'always' });
`;

/** Each gives what to hand to `npm install`. */
const SOURCES = {
  'npm pack'(project) {
    const packed = tempDir();
    shell(`npm pack --pack-destination "${packed}"`, project);
    return path.join(packed, readdirSync(packed)[0]);
  },
  'a git URL': (project) => `git+${pathToFileURL(project)}`,
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let app;
  beforeAll(() => {
    const project = copyProject();
    commitAll(project);
    app = tempDir({ 'package.json': '{ "type": "module" }', 'harness.ts': HARNESS });
    cpSync(path.join(ROOT, 'example'), app, { recursive: true });
    shell(`npm install --no-audit "${SOURCES[source](project)}"`, app);
  });

  test('the package brings no other with it', () => {
    expect(readdirSync(path.join(app, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
      'profsym',
    ]);
  });

  test('the command symbolicates', () => {
    shell(`"${path.join(app, 'node_modules/.bin/profsym')}" run profiles --symbols symbols --out out`, app);
    expect(resultIn(path.join(app, 'out'))).toContain('"count_primes');
  });

  test('a harness in strict TypeScript compiles, and symbolicates', () => {
    const types = ['--typeRoots', path.join(ROOT, 'node_modules/@types'), '--types', 'node'];
    const tsc = [path.join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext'];
    execFileSync(process.execPath, [...tsc, ...types, 'harness.ts'], { cwd: app, stdio: 'inherit' });
    expect(shell('node harness.js', app).trim()).toBe('symbolicated');
  });
});

test('installed globally from a git URL, the command symbolicates', () => {
  const [project, prefix, out] = [copyProject(), tempDir(), tempDir()];
  commitAll(project);
  shell(`npm install --global --no-audit --prefix "${prefix}" "git+${pathToFileURL(project)}"`, prefix);
  const command = path.join(prefix, process.platform === 'win32' ? '' : 'bin', 'profsym');
  shell(`"${command}" run profiles --symbols symbols --out "${out}"`, path.join(ROOT, 'example'));
  expect(resultIn(out)).toContain('"count_primes');
});
