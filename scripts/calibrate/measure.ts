// Judges the captures of record.sh with and without symbols, and prints the gaps that docs/verdicts.md gives.
// Usage: tsx scripts/calibrate/measure.ts DIR      Exits 1 if a verdict disagrees with a capture's label.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { DEFAULT_THRESHOLDS, type FindingCode, type Thresholds } from '../../symbolicator';
import type { ProfileReport, Report } from '../../tasks/report/report';

const CLI = path.join(__dirname, '../../dist/cli.js');
/** The programs that record.sh builds with debug information. The others come stripped. */
const BUILT_HERE = /^\w+\.(c|cpp|rust|c?go)[.-]/;

const dir = process.argv[2];

function judge(name: string, ...args: string[]): ProfileReport[] {
  const report = path.join(dir, `${name}.json`);
  const flags = [path.join(dir, 'profiles'), '--report', report, '--fail-on', 'never'];
  execFileSync(process.execPath, [CLI, ...args, ...flags], { stdio: 'ignore' });
  return (JSON.parse(readFileSync(report, 'utf8')) as Report).profiles;
}

const labelled = (label: string, profiles: ProfileReport[]): ProfileReport[] =>
  profiles.filter(({ input }) => input.startsWith(label));

function printGap(name: keyof Thresholds, good: ProfileReport[], bad: ProfileReport[], of = ''): void {
  const range = (profiles: ProfileReport[]): string => {
    const shares = profiles.map(({ quality }) => (quality?.shares[name] ?? NaN) * 100);
    if (shares.length === 0) return 'none';
    return `${Math.min(...shares).toFixed(1)} to ${Math.max(...shares).toFixed(1)}% (${shares.length})`;
  };
  console.log(`| \`${name}\`${of} | ${range(good)} | ${DEFAULT_THRESHOLDS[name] * 100}% | ${range(bad)} |`);
}

function expectFinding(code: FindingCode, expected: boolean, profiles: ProfileReport[]): void {
  for (const { input, status, findings, quality } of profiles) {
    if (findings.some((found) => found.code === code) === expected) continue;
    console.error(`${input} (${status}) ${expected ? 'lacks' : 'has'} ${code}:`, quality?.shares);
    process.exitCode = 1;
  }
}

const bare = judge('bare', 'check');
const named = judge('named', 'run', '--symbols', path.join(dir, 'bin'), '--out', path.join(dir, 'out'));
const [withSymbols, withoutSymbols] = [named, bare].map((profiles) =>
  labelled('healthy', profiles).filter(({ input }) => BUILT_HERE.test(input)),
);

console.log('| Share | Healthy (captures) | Threshold | Faulty (captures) |\n|---|---|---|---|');
printGap('brokenStack', labelled('healthy', named), labelled('broken', named), ', with symbols');
printGap('brokenStack', labelled('healthy', bare), labelled('broken', bare), ', without');
for (const name of ['noSymbol', 'unresolvedLeaf', 'unresolvedProgram'] as const) {
  printGap(name, withSymbols, withoutSymbols);
}
printGap('jsFramesMissing', labelled('healthy.firefox', named), []);

for (const profiles of [bare, named]) {
  expectFinding('unwind-failed', true, labelled('broken', profiles));
  expectFinding('unwind-failed', false, labelled('healthy', profiles));
  expectFinding('empty', true, labelled('empty', profiles));
}
expectFinding('symbols-missing', false, withSymbols);
expectFinding('symbols-missing', true, withoutSymbols);
