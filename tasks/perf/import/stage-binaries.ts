// samply import opens a library where the capture says it was. Only if nothing is there does it try the file's
// name in --symbol-dir and beside the capture. If what it opens is another build, it drops the library
// without a trace. So where that would happen, samply gets a copy of the capture with paths of our own.
import { constants, existsSync, mkdirSync } from 'node:fs';
import { chmod, copyFile, open, rename, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { linkFile } from '../../samply/stage';
import type { Located } from './locate-binaries';
import type { CodeMapping } from './perf-data';
import { words } from './perf-header';
import { MAPPING_AT } from './perf-records';

const FLAT_FOLDER = 'binaries';
const PLAIN_NAME =
  process.platform === 'win32' ? /^(?!\.*$)[^\\:*?"<>|\ufffd]{1,200}$/ : /^(?!\.*$)[^\ufffd]+$/;

export interface Staging {
  /** For `samply import`, run in the folder `cwd`. */
  args: string[];
  cwd: string;
  /** For each path that samply will write and that only exists here, the one that the profile is to have. */
  lastingPaths: Map<string, string>;
}

interface Patch {
  at: number;
  bytes: Buffer;
}

/** `plain` is `capture` itself, or a temporary file that was made from it. */
export async function stageBinaries(
  capture: string,
  plain: string,
  located: Located[],
  dir: string,
): Promise<Staging> {
  const cwd = path.join(dir, 'stage');
  mkdirSync(cwd);
  const beside = (name: string): string => path.join(path.dirname(capture), name);
  const displaced = located.filter(({ file, name, binary }) => binary !== file.path && PLAIN_NAME.test(name));
  const wouldMislead = (each: Located): boolean =>
    existsSync(each.file.path) ||
    (!each.binary && existsSync(beside(each.name))) ||
    displaced.some((other) => other.binary && other.name === each.name && other.binary !== each.binary);
  const mappingPatches = located.flatMap(({ corrected }) => corrected.map(mappingPatch));
  const needsCopy = plain !== capture || mappingPatches.length > 0 || displaced.some(wouldMislead);

  const lastingPaths = new Map<string, string>();
  const pathPatches = displaced.flatMap(({ file, name, binary }, index) => {
    const staged = needsCopy ? noLongerThan(file.path, index) : path.join(FLAT_FOLDER, name);
    if (binary) {
      mkdirSync(path.dirname(path.join(cwd, staged)), { recursive: true });
      linkFile(binary, path.join(cwd, staged));
    }
    // Symbolication finds a binary beside the capture only by this path.
    if (binary || needsCopy) lastingPaths.set(staged, binary === beside(name) ? binary : file.path);
    return file.pathAt.map((at) => ({ at, bytes: Buffer.from(`${staged}\0`) }));
  });
  if (!needsCopy) return { args: [capture, '--symbol-dir', FLAT_FOLDER], cwd, lastingPaths };

  // samply names the profile after the file.
  const copy = path.join(dir, 'capture', path.basename(capture));
  mkdirSync(path.dirname(copy));
  await (plain === capture ? copyFile(capture, copy, constants.COPYFILE_FICLONE) : rename(plain, copy));
  await patch(copy, [...mappingPatches, ...pathPatches]);
  // samply dates the profile by the file.
  const { atime, mtime } = await stat(capture);
  await utimes(copy, atime, mtime);
  return { args: [copy, '--aux-file-dir', path.dirname(capture)], cwd, lastingPaths };
}

/** A relative path with the same file name, which fits where the recorded one stands. */
function noLongerThan(recorded: string, index: number): string {
  const name = path.posix.basename(recorded);
  const numbered = `${index.toString(36)}/${name}`;
  return numbered.length <= recorded.length ? numbered : name;
}

function mappingPatch({ at, address, length, offset }: CodeMapping): Patch {
  return { at: at + MAPPING_AT, bytes: words(address, length, offset) };
}

async function patch(copy: string, patches: Patch[]): Promise<void> {
  await chmod(copy, 0o600);
  const file = await open(copy, 'r+');
  try {
    for (const { at, bytes } of patches) await file.write(bytes, 0, bytes.length, at);
  } finally {
    await file.close();
  }
}
