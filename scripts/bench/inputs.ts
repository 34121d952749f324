// The benchmark's inputs, all made from the reference corpus.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  createWriteStream,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ZipFile } from 'yazl';
import { listZip, readZipEntry, type ZipEntry } from '../../tasks/archives/zip';

export const SHARED = path.resolve(process.env.PROFSYM_SHARED ?? path.join(__dirname, '../../../shared'));
export const BASELINE = path.join(SHARED, 'tools/baseline.mjs');
export const PROFILES = path.join(SHARED, 'corpus/firefox/profiles');
export const EXPECTED = path.join(SHARED, 'corpus/firefox/expected');
export const SYMBOLS = path.join(SHARED, 'corpus/firefox/target.crashreporter-symbols.zip');
const PAGE_LOAD = path.join(PROFILES, 'profile_pageload-v34.json.gz');

export function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith('profile_'))
    .map((name) => path.join(folder, name));
}

/** The all-threads profile, with each child process `copies` times. */
export function grownProfile(scratch: string, copies: number): string {
  const file = path.join(scratch, `profile_grown-${copies}.json`);
  const source = path.join(PROFILES, 'profile_all-threads-v34.json.gz');
  execFileSync(process.execPath, [path.join(SHARED, 'tools/grow-profile.mjs'), source, file, String(copies)]);
  return file;
}

/** The page-load profile, with its first thread's markers `copies` times, each copy later than the last. */
export function profileWithLongThread(scratch: string, copies: number): string {
  const profile = JSON.parse(gunzipSync(readFileSync(PAGE_LOAD)).toString());
  const { schema, data } = profile.threads[0].markers as {
    schema: Record<string, number>;
    data: unknown[][];
  };
  const rows = data.splice(0, Infinity, ['the markers']);
  const [before, after] = JSON.stringify(profile).split('["the markers"]');
  const file = path.join(scratch, `profile_long-${copies}.json`);
  appendFileSync(file, before);
  for (let copy = 0; copy < copies; copy++) {
    const later = (cell: unknown, column: number): unknown =>
      cell && (column === schema.startTime || column === schema.endTime)
        ? Number((Number(cell) + copy * 60_000).toFixed(6))
        : cell;
    const text = JSON.stringify(rows.map((row) => row.map(later))).slice(1, -1);
    appendFileSync(file, copy > 0 ? `,${text}` : text);
  }
  appendFileSync(file, after);
  return file;
}

/** A folder with `count` copies of the page-load profile. */
export function manyProfiles(scratch: string, count: number): string {
  const folder = path.join(scratch, `${count}-profiles`);
  mkdirSync(folder);
  for (let copy = 0; copy < count; copy++) {
    copyFileSync(PAGE_LOAD, path.join(folder, `profile_${copy}.json.gz`));
  }
  return folder;
}

/** `count` runs of the page-load profile in `from`. Each has a start of its own, since copies would count as one run. */
export function manyRuns(scratch: string, from: string, side: string, count: number): string {
  const folder = path.join(scratch, `${side}-${path.basename(from)}`);
  const text = gunzipSync(readFileSync(path.join(from, path.basename(PAGE_LOAD)))).toString();
  for (let run = 1; run <= count; run++) {
    const own = text.replace(
      /("startTime":)(\d{13})/g,
      (_, key: string, time: string) => key + (Number(time) + run),
    );
    mkdirSync(path.join(folder, `run-${run}`), { recursive: true });
    writeFileSync(path.join(folder, `run-${run}`, path.basename(PAGE_LOAD)), gzipSync(own, { level: 1 }));
  }
  return folder;
}

/** The corpus's symbols, with the page-load profile's libxul padded to `bytes`. */
export async function largeSymbols(scratch: string, bytes: number): Promise<string> {
  const entries = await listZip(SYMBOLS);
  const libxul = entries.reduce((largest, entry) => (entry.size > largest.size ? entry : largest));
  const zip = new ZipFile();
  for (const entry of entries) {
    const content = entry === libxul ? padded(entry, bytes) : readZipEntry(entry);
    zip.addReadStream(Readable.from(content), entry.name);
  }
  zip.end();
  const file = path.join(scratch, 'large-symbols.zip');
  await pipeline(zip.outputStream, createWriteStream(file));
  return file;
}

/** Repeats the file's functions, with their lines and inlines, at ever higher addresses. */
async function* padded(entry: ZipEntry, bytes: number): AsyncGenerator<Buffer> {
  const original = Buffer.concat(await Readable.from(readZipEntry(entry)).toArray());
  yield original;
  const lines = original.toString().split('\n');
  const body = lines.filter((line) => /^(FUNC |INLINE |[0-9a-f]+ )/.test(line));
  const ADDRESS = /^(FUNC (?:m )?|INLINE (?:\d+ ){4}|)([0-9a-f]+)(?= )/;
  for (let size = original.length, shift = 2 ** 28; size < bytes; shift += 2 ** 23 + 16) {
    const move = (_: string, before: string, address: string): string =>
      before + (parseInt(address, 16) + shift).toString(16);
    const copy = Buffer.from(`${body.map((line) => line.replace(ADDRESS, move)).join('\n')}\n`);
    size += copy.length;
    yield copy;
  }
}
