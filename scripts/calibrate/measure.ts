// Judges sets that record.sh recorded, with and without symbols, and prints the figures of docs/verdicts.md.
// Usage: tsx scripts/calibrate/measure.ts DIR/SET...
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { DEFAULT_THRESHOLDS, type FindingCode, type Thresholds } from '../../symbolicator';
import type { ProfileReport, Report } from '../../tasks/report/report';

const CLI = path.join(__dirname, '../../dist/cli.js');
/** The programs that record.sh builds with debug information. Most others come stripped. */
const BUILT_HERE = /^\w+\.(c|cpp|rust|c?go)[.-]/;

function judge(set: string, command: string, ...args: string[]): ProfileReport[] {
  const report = path.join(set, `${command}.json`);
  const flags = [path.join(set, 'profiles'), '--report', report, '--fail-on', 'never'];
  execFileSync(process.execPath, [CLI, command, ...args, ...flags], { stdio: 'ignore' });
  return (JSON.parse(readFileSync(report, 'utf8')) as Report).profiles;
}

const labelled = (label: string, profiles: ProfileReport[]): ProfileReport[] =>
  profiles.filter(({ input }) => input.startsWith(label));

function printGap(name: keyof Thresholds, good: ProfileReport[], bad: ProfileReport[], of = ''): void {
  const range = (profiles: ProfileReport[]): string => {
    const shares = profiles.map(({ quality }) => Math.round((quality?.shares[name] ?? NaN) * 100));
    if (shares.length === 0) return 'none';
    return `${Math.min(...shares)} to ${Math.max(...shares)}% (${shares.length})`;
  };
  console.log(`| \`${name}\`${of} | ${range(good)} | ${DEFAULT_THRESHOLDS[name] * 100}% | ${range(bad)} |`);
}

function printErrors(code: FindingCode, good: ProfileReport[], bad: ProfileReport[], of = ''): void {
  const isFound = ({ findings }: ProfileReport): boolean => findings.some((found) => found.code === code);
  const count = (wrong: ProfileReport[], all: ProfileReport[]): string =>
    [`${wrong.length} of ${all.length}`, ...wrong.map(({ input }) => input)].join(' ');
  const missed = bad.filter((profile) => !isFound(profile));
  console.log(
    `${code}${of}: false alarms ${count(good.filter(isFound), good)}; misses ${count(missed, bad)}`,
  );
}

const sets = process.argv.slice(2);
const bare = sets.flatMap((set) => judge(set, 'check'));
const named = sets.flatMap((set) =>
  judge(set, 'run', '--symbols', path.join(set, 'bin'), '--out', path.join(set, 'out')),
);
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

printErrors('unwind-failed', labelled('healthy', named), labelled('broken', named), ', with symbols');
printErrors('unwind-failed', labelled('healthy', bare), labelled('broken', bare), ', without');
printErrors('symbols-missing', withSymbols, withoutSymbols);
printErrors('empty', labelled('healthy', named), labelled('empty', named));
