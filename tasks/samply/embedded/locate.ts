import { existsSync } from 'node:fs';
import type { StartOptions } from '../backend';
import { stagedPaths } from '../stage';
import type { Candidate } from './module';

/** Since macOS 13, in 11 and 12, and before. */
const CACHE_FOLDERS = [
  '/System/Volumes/Preboot/Cryptexes/OS/System/Library/dyld',
  '/System/Library/dyld',
  '/private/var/db/dyld',
];
const CACHES = CACHE_FOLDERS.flatMap((folder) =>
  ['arm64e', 'x86_64h', 'x86_64'].map((arch) => `${folder}/dyld_shared_cache_${arch}`),
);

/** The files that a native samply would try, given the same folder and libraries. */
export function locate({ dir, libraries }: StartOptions, name: string, id: string): Candidate[] {
  const known = libraries.find((each) => each.debugName === name && each.breakpadId === id.toUpperCase());
  const { indexed, flat } = stagedPaths(dir, name, id.toUpperCase());
  const candidates: Candidate[] = known
    ? [[known.path, null], ...CACHES.map((cache): Candidate => [cache, known.path])]
    : [indexed, flat].map((file) => [file, null]);
  return candidates.filter(([file]) => existsSync(file));
}
