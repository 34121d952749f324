// What can be wrong with the archives that a pin publishes: a message for each thing.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, withoutSecrets, withWorkDir } from '../../base';
import { archiveName } from '../archive/manifest';
import { measureArchive } from '../archive/measure';
import { programIn } from '../archive/upstream';
import { downloadFrom } from '../download/archive';
import { ToolchainError } from '../error';
import { archivesOf, type Pin } from '../pins/schema';
import { ANY, entryFile, isNative, PLATFORMS } from '../platform';

const RECORD = 'then run `profsym pins record`.';

/** A team may publish only the platforms that it has, so only the `demanded` ones must be there. */
export function checkPlatforms(name: string, pin: Pin, demanded: string[] = [], context: Context): string[] {
  const published = archivesOf(pin).map(([platform]) => platform);
  const missing = (isNative(pin.entry) ? PLATFORMS : [ANY]).filter((one) => !published.includes(one));
  if (published.length === 0 || missing.length === 0) return [];
  const lacks = (platforms: string[]): string =>
    `${name} ${pin.version} is published for ${published.join(', ')}, but not for ${platforms.join(', ')}.`;
  const needed = missing.filter((one) => one === ANY || demanded.includes(one));
  if (needed.length > 0) return [`${lacks(needed)} Build what is missing, ${RECORD}`];
  context.log.info(lacks(missing));
  return [];
}

/** A version that was changed by hand keeps the old archives, and jobs would run those under the new number. */
export function checkNames(name: string, pin: Pin): string[] {
  return archivesOf(pin).flatMap(([platform, { locations }]) =>
    locations.flatMap((location) => {
      const file = path.posix.basename(withoutSecrets(location)).replaceAll('%2B', '+');
      const [head, tail] = archiveName(name, '\0', platform).split('\0');
      const version = file.startsWith(head) && file.endsWith(tail) && file.slice(head.length, -tail.length);
      if (!version || version === pin.version) return [];
      return `${name} is pinned at ${pin.version}, but its archive is ${file}. To change a version, use \`profsym pins bump\`.`;
    }),
  );
}

export function checkLocations(name: string, pin: Pin, context: Context): Promise<string[]> {
  return withWorkDir(async (dir) => {
    const problems = new Set<string>();
    for (const [platform, archive] of archivesOf(pin)) {
      const file = path.join(dir, archiveName(name, pin.version, platform));
      const wrong = (what: string): unknown =>
        problems.add(`The ${platform} archive of ${name} ${pin.version} ${what}. Build it again, ${RECORD}`);
      for (const location of archive.locations) {
        try {
          await downloadFrom(location, archive, file, context);
          const { tree, manifest } = await measureArchive(file);
          if (tree !== archive.tree) wrong(`has the tree digest ${tree}, not ${archive.tree}`);
          if (manifest && manifest.version !== pin.version) wrong(`holds version ${manifest.version}`);
        } catch (error) {
          if (!(error instanceof ToolchainError)) throw error;
          problems.add(`A location does not serve its archive: ${error.message}`);
        }
      }
    }
    return [...problems];
  });
}

export function checkUpstream(name: string, pin: Pin, context: Context): Promise<string[]> {
  return withWorkDir(async (dir) => {
    const [file, problems] = [path.join(dir, name), new Set<string>()];
    for (const [platform, upstream] of Object.entries(pin.upstream ?? {})) {
      for (const location of upstream.locations) {
        try {
          await downloadFrom(location, upstream, file, context);
          await programIn(await readFile(file), entryFile(pin.entry, platform), `${name} for ${platform}`);
        } catch (error) {
          if (!(error instanceof ToolchainError)) throw error;
          problems.add(`A location does not serve the makers' release: ${error.message}`);
        }
      }
    }
    return [...problems];
  });
}
