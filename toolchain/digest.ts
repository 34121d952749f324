import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { digestFile } from '../base';

/** Each file's SHA-256, by its path with forward slashes. */
export type FileDigests = Record<string, string>;

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

/** Everything below `dir` but folders, in a fixed order. Links are listed and not followed. */
export async function listFiles(dir: string, prefix = ''): Promise<{ name: string; regular: boolean }[]> {
  const files = [];
  for (const entry of await readdir(path.join(dir, prefix), { withFileTypes: true })) {
    const name = prefix + entry.name;
    if (entry.isDirectory()) files.push(...(await listFiles(dir, `${name}/`)));
    else files.push({ name, regular: entry.isFile() });
  }
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export async function digestFiles(dir: string): Promise<FileDigests> {
  const digests: FileDigests = Object.create(null);
  for (const { name, regular } of await listFiles(dir)) {
    digests[name] = regular ? await digestFile(path.join(dir, name)) : 'not a file';
  }
  return digests;
}

/**
 * The SHA-256 of what `sha256sum` prints for the files, sorted by name. Modes and times are left out,
 * because caches and artifact uploads lose them.
 */
export function treeDigest(files: FileDigests): string {
  const line = (name: string): string => `${files[name]}  ${name.replaceAll('\n', '\\n')}\n`;
  return sha256(Object.keys(files).sort().map(line).join(''));
}

/** JSON with sorted keys, so that equal data is equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

export const sameData = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);
