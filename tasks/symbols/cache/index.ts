// What one run leaves for the next: downloads, unpacked files and indexes. An entry appears and goes by a rename
// or a removal, so runs need no lock. The cache only saves time: whatever goes wrong here is a miss.
import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statfsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { copyFile, link } from 'node:fs/promises';
import path from 'node:path';
import { checksumFile, type Context, digestFile, discard, temporaryName } from '../../../base';
import { cacheDir, makePrivate, namesIn, trim } from './folder';

const DEFAULT_MB = 5000;
/** The results need room too. */
const SPARE_DISK_BYTES = 1e9;

/** Its parts are stored only as a digest. */
export type Key = string[];

export class Cache {
  private readonly dir: string;
  private readonly ownDir: string;
  private readonly limit: number;
  private readonly known = new Map<string, { entry: string; checksum: Promise<string> }>();
  private writing: Promise<unknown> = Promise.resolve();
  private isUsable?: boolean;
  private written = 0;
  private count = 0;

  constructor({ env, log }: Context) {
    this.dir = cacheDir(env);
    this.ownDir = path.join(this.dir, temporaryName());
    const megabytes = Number(env.PROFSYM_CACHE_MB || DEFAULT_MB);
    if (!(megabytes >= 0)) log.warn('PROFSYM_CACHE_MB is no number of megabytes, so nothing is cached.');
    this.limit = megabytes * 1e6;
  }

  /** The folder is made only once a run has a use for it. */
  get isOn(): boolean {
    return (this.isUsable ??= this.limit > 0 && attempt(() => makePrivate(this.dir)));
  }

  /** The path of the entry's content, checked. It lasts until `close`. */
  async get(key: Key): Promise<string | undefined> {
    const entry = this.entryOf(key);
    const [checksum] = this.isOn ? namesIn(entry) : [];
    if (!checksum) return undefined;
    const stored = path.join(entry, checksum);
    // A read-only cache is used in place.
    const file = await this.hold(stored, link).catch(() => stored);
    if ((await checksumOf(file).catch(() => '')) !== checksum) return void (await discard(entry));
    attempt(() => utimesSync(entry, new Date(), new Date()));
    this.known.set(file, { entry, checksum: Promise.resolve(checksum) });
    return file;
  }

  /** Works in the background. The file must stay as it is until `close`. */
  put(key: Key, file: string): void {
    if (!this.isOn) return;
    const [entry, checksum] = [this.entryOf(key), checksumOf(file)];
    this.known.set(file, { entry, checksum });
    this.inTurn(Promise.all([this.writing, checksum]).then(([, name]) => this.store(entry, name, file)));
  }

  /** For an entry that says something by being there. */
  mark(key: Key): void {
    if (this.isOn) this.inTurn(this.writing.then(() => this.store(this.entryOf(key), '0-0')));
  }

  /** For a file that proved unusable, so that its source is asked again. */
  forget(file: string): void {
    const { entry } = this.known.get(file) ?? {};
    if (entry) this.inTurn(this.writing.then(() => discard(entry)));
  }

  /** A key for what is derived from the file's content. One that came through here need not be read again. */
  async keyOfContent(file: string): Promise<Key> {
    const known = this.known.get(file);
    return known ? [path.basename(known.entry), await known.checksum] : [await digestFile(file)];
  }

  async close(): Promise<void> {
    await this.writing;
    if (!this.isUsable) return;
    await discard(this.ownDir);
    if (this.written > 0) attempt(() => trim(this.dir, this.limit));
  }

  private async store(entry: string, checksum: string, file?: string): Promise<void> {
    const size = file ? statSync(file).size : 1;
    if (this.written + size > this.limit) return;
    const made = await this.hold(entry, async (_, folder) => mkdirSync(folder));
    const target = path.join(made, checksum);
    if (!file) writeFileSync(target, '');
    else await link(file, target).catch(() => this.copyIfRoom(file, target, size));
    rmSync(entry, { recursive: true, force: true });
    renameSync(made, entry);
    this.written += size;
  }

  private copyIfRoom(file: string, target: string, size: number): Promise<void> {
    const { bavail, bsize } = statfsSync(this.dir);
    if (bavail * bsize < size + SPARE_DISK_BYTES) throw new Error('the disk is nearly full');
    return copyFile(file, target);
  }

  private async hold(from: string, make: (from: string, to: string) => Promise<unknown>): Promise<string> {
    const held = path.join(this.ownDir, String(this.count++));
    mkdirSync(this.ownDir, { recursive: true, mode: 0o700 });
    await make(from, held);
    return held;
  }

  private inTurn(work: Promise<unknown>): void {
    this.writing = Promise.allSettled([this.writing, work]);
  }

  private entryOf(key: Key): string {
    return path.join(this.dir, createHash('sha256').update(JSON.stringify(key)).digest('hex'));
  }
}

/** Gives the bytes that it frees. */
export function clearCache(env: NodeJS.ProcessEnv, dryRun?: boolean): { dir: string; bytes: number } {
  const dir = cacheDir(env);
  return { dir, bytes: trim(dir, 0, { dryRun }) };
}

/** SIZE-CRC32. */
async function checksumOf(file: string): Promise<string> {
  const { size, checksum } = await checksumFile(file);
  return `${size}-${checksum.toString(16)}`;
}

function attempt(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
