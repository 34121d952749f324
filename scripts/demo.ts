// Symbolicates example/, and shows its most common stack before and after. Then compares two builds.
// Arguments go to `profsym run`.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';

const ROOT = path.join(__dirname, '..');
const NAME = 'profile_primes.json.gz';
const OUT = 'out/demo';

/** As much as the demo reads of processed format 49, where each thread has the tables, and of 70. */
interface Tables {
  stackTable: { frame: number[]; prefix?: (number | null)[]; prefixOffset?: number[] };
  frameTable: { func: number[]; line: (number | null)[]; inlineDepth: number[] };
  funcTable: { name: number[]; resource: number[]; source?: (number | null)[] };
  resourceTable: { name: number[] };
  sources?: { filename: number[] };
  stringArray: string[];
}
interface Profile {
  shared?: Tables;
  threads: (Tables & { samples: { stack: number[] } })[];
}

function read(folder: string): { tables: Tables; stacks: number[] } {
  const profile = JSON.parse(gunzipSync(readFileSync(path.join(ROOT, folder, NAME))).toString()) as Profile;
  const thread = profile.threads.find(({ samples }) => samples.stack.length > 0)!;
  return { tables: profile.shared ?? thread, stacks: thread.samples.stack };
}

function describeStack(tables: Tables, stack: number): string {
  const { stackTable, frameTable, funcTable, resourceTable, sources, stringArray } = tables;
  const frame = stackTable.frame[stack];
  const func = frameTable.func[frame];
  const source = funcTable.source?.[func];
  const place =
    source == null
      ? stringArray[resourceTable.name[funcTable.resource[func]]]
      : `${path.posix.basename(stringArray[sources!.filename[source]])}:${frameTable.line[frame]}`;
  const inlined = frameTable.inlineDepth[frame] > 0 ? '  (inlined)' : '';
  const line = `  ${stringArray[funcTable.name[func]].padEnd(24)} ${place}${inlined}`;

  const offset = stackTable.prefixOffset?.[stack];
  const prefix = offset ? stack - offset : stackTable.prefix?.[stack];
  return prefix == null ? line : `${describeStack(tables, prefix)}\n${line}`;
}

function profsym(...args: string[]): void {
  console.log(`$ profsym ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, ['dist/cli.js', ...args], { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

profsym('run', 'example/profiles', '--symbols', 'example/symbols', '--out', OUT, ...process.argv.slice(2));

const [before, after] = [read('example/profiles'), read(OUT)];
const counts = before.stacks.map((stack) => before.stacks.filter((other) => other === stack).length);
const sample = counts.indexOf(Math.max(...counts));
console.log(`\nThe most common stack, before:\n${describeStack(before.tables, before.stacks[sample])}`);
console.log(`\nAfter:\n${describeStack(after.tables, after.stacks[sample])}`);
console.log(`\nTo see all of it, drop ${OUT}/${NAME} on https://profiler.firefox.com.`);

console.log('\nWhich function made the next build of another program slower?');
profsym('diff', '--base', 'example/runs/base', '--new', 'example/runs/new', '--report', `${OUT}/diff.json`);
