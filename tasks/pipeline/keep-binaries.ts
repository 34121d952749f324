import { existsSync } from 'node:fs';
import { chmod, constants, copyFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { type Context, errorText, listSome, privacyOf, replaceFile } from '../../base';
import { normalizeId, readSymbolFile } from '../binaries';
import { BINARIES_FOLDER } from '../inputs/binaries-folder';
import type { ProfileReport } from '../report/report';
import type { LibraryQuery, SymbolFinder } from '../symbols';
import { baseName } from '../symbols/names';

/** Stores each sampled binary once, for the assembly view. One that can't be kept costs only a message. */
export async function keepBinaries(
  profiles: ProfileReport[],
  symbols: Pick<SymbolFinder, 'findBinary'>,
  resultsDir: string,
  { log, signal }: Context,
): Promise<void> {
  const folder = path.join(resultsDir, BINARIES_FOLDER);
  const sizes: number[] = [];
  const absent: string[] = [];
  for (const [id, sightings] of sampledLibraries(profiles)) {
    const name = safeName(sightings[0].name || sightings[0].debugName || '');
    const target = path.join(folder, name, id, name);
    try {
      if (!hasCodeOf(target, id)) {
        const binary = await firstFound(sightings, symbols);
        if (binary) await copyChecked(binary, target, id);
      }
      if (hasCodeOf(target, id)) sizes.push((await stat(target)).size);
      else absent.push(`${name} (${id.slice(0, 8)}…)`);
    } catch (error) {
      signal.throwIfAborted();
      log.warn(`Can't keep the binary ${name} in ${folder}: ${errorText(error)}.`);
    }
  }

  const megabytes = (sizes.reduce((sum, size) => sum + size, 0) / 1e6).toFixed(1);
  const kept = `${sizes.length} ${sizes.length === 1 ? 'binary' : 'binaries'} (${megabytes} MB)`;
  if (sizes.length > 0) log.info(`Kept ${kept} in ${folder}`);
  if (absent.length === 0) return;
  const names = listSome(absent, 3);
  log.info(`No binary to keep for ${names}. For their assembly view, give --symbols the binaries too.`);
}

/** By id. Profiles may give one library several paths, of which any may be the one that is still there. */
function sampledLibraries(profiles: ProfileReport[]): Map<string, LibraryQuery[]> {
  const byId = new Map<string, LibraryQuery[]>();
  for (const { libraries, highlights } of profiles) {
    for (const { debugName, breakpadId, share } of libraries) {
      const id = normalizeId(breakpadId);
      const described = highlights?.libraries?.find((library) => library.breakpadId === breakpadId);
      if (!id || share === 0) continue;
      const library: LibraryQuery = described ?? { debugName, breakpadId };
      const sightings = byId.get(id) ?? [];
      if (sightings.every(({ path }) => path !== library.path)) byId.set(id, [...sightings, library]);
    }
  }
  return byId;
}

async function firstFound(
  sightings: LibraryQuery[],
  symbols: Pick<SymbolFinder, 'findBinary'>,
): Promise<string | undefined> {
  for (const library of sightings) {
    const binary = await symbols.findBinary(library);
    if (binary) return binary;
  }
  return undefined;
}

/** The copy is what gets published, so it is the copy whose id is checked. */
async function copyChecked(binary: string, target: string, id: string): Promise<void> {
  const privacy = privacyOf(await stat(binary));
  return replaceFile(
    target,
    async (temp) => {
      await copyFile(binary, temp, constants.COPYFILE_FICLONE);
      // It is only ever read, so it needs no executable or setuid bit.
      await chmod(temp, 0o644 & privacy).catch(() => {});
      if (!hasCodeOf(temp, id)) throw new Error(`${binary} changed while it was copied`);
    },
    privacy,
  );
}

function hasCodeOf(file: string, id: string): boolean {
  const info = existsSync(file) ? readSymbolFile(file) : undefined;
  return !!info && !info.corruption && info.builds.some((build) => build.breakpadId === id && build.hasCode);
}

/** The name comes from a profile. This one is a plain file name on every system. */
function safeName(name: string): string {
  const plain = baseName(name)
    .slice(0, 80)
    .replace(/[^\w.+-]|^\.|\.$/g, '_');
  return /^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(plain) ? `_${plain}` : plain;
}
