import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { errorText, type Log, readHead, UsageError } from '../../../base';
import { isGzip, type Symbolicator } from '../../../symbolicator';
import { extractZipEntry, isZip, listZip } from '../../archives/zip';
import { BINARIES_FOLDER } from '../../inputs/binaries-folder';
import type { ServedFile } from './http-server';

/** What to serve: the profile, an entry taken out of a zip, or a zip of several, which the Profiler lists. */
export async function openArtifact(
  file: string,
  entry: string | undefined,
  identify: Symbolicator['identify'],
  tempDir: string,
  log: Log,
): Promise<ServedFile> {
  try {
    if (!statSync(file).isFile()) throw new Error('it is not a file');
    const zipped = isZip(readHead(file, 4));
    if (!zipped && entry !== undefined) throw new Error('it is not a zip, so --entry has nothing to pick');
    const profile = zipped ? await unpackProfile(file, entry, tempDir) : file;
    if (profile === undefined) return { path: file, kind: 'zip' };
    const doubt = checkProfile(profile, identify);
    if (doubt) log.warn(`The Profiler may not be able to open ${entry ?? file}: ${doubt}.`);
    return { path: profile, kind: isGzip(readHead(profile, 2)) ? 'gzip' : 'plain' };
  } catch (error) {
    throw new UsageError(`Can't view ${file}: ${errorText(error)}. Give a profile, or a zip of profiles.`);
  }
}

/** Throws only for what is surely broken, since the Profiler reads more formats than we do. Gives any doubt. */
function checkProfile(file: string, identify: Symbolicator['identify']): string | undefined {
  const identity = identify(file);
  if (identity.kind === 'profile' && identity.importer) {
    throw new Error('it is a perf capture, which `profsym run` turns into a profile');
  }
  if (identity.kind === 'unreadable') throw new Error(identity.message);
  return identity.kind === 'look-alike' ? identity.reason : undefined;
}

/** The path of the unpacked entry; undefined if there are several and none is named. */
async function unpackProfile(
  zip: string,
  name: string | undefined,
  tempDir: string,
): Promise<string | undefined> {
  const entries = (await listZip(zip)).filter(({ kind }) => kind === 'file');
  if (entries.length === 0) throw new Error('it is an empty zip');
  if (name === undefined && entries.length > 1) return undefined;
  const entry = name === undefined ? entries[0] : entries.find((each) => each.name === name);
  if (!entry) {
    const names = entries.slice(0, 10).map((each) => each.name);
    throw new Error(
      `it has no entry ${name}, but ${names.join(', ')}${entries.length > 10 ? ' and more' : ''}`,
    );
  }
  const unpacked = path.join(tempDir, 'profile');
  await extractZipEntry(entry, unpacked);
  return unpacked;
}

/** The zip itself if it is a whole artifact, as GitHub hands them out; else the nearest folder of kept binaries. */
export async function findKeptBinaries(file: string): Promise<string | undefined> {
  const entries = isZip(readHead(file, 4)) ? await listZip(file) : [];
  if (entries.some(({ name }) => name.split('/').includes(BINARIES_FOLDER))) return file;
  for (let dir = path.dirname(path.resolve(file)); ; dir = path.dirname(dir)) {
    const folder = path.join(dir, BINARIES_FOLDER);
    if (existsSync(folder)) return folder;
    if (dir === path.dirname(dir)) return undefined;
  }
}
