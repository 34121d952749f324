import { stat } from 'node:fs/promises';
import path from 'node:path';
import { digestFile, withWorkDir } from '../../base';
import { digestFiles, treeDigest } from '../digest';
import { FailedCheck } from '../error';
import type { Archive } from '../pins/schema';
import { type Manifest, readManifest } from './manifest';
import { unpack } from './unpack';

export interface Measured extends Omit<Archive, 'locations'> {
  manifest?: Manifest;
  /** Below the top folder. */
  files: string[];
}

/** What a pin would say of this archive, and what the archive says of itself. */
export function measureArchive(file: string): Promise<Measured> {
  return withWorkDir(async (dir) => {
    const top = await unpack(file, dir);
    const manifest = await readManifest(path.join(dir, top));
    if (manifest && manifest.tool !== top) {
      throw new FailedCheck(`The top folder of ${file} must be named ${manifest.tool}. Build it again.`);
    }
    const files = await digestFiles(path.join(dir, top));
    const [{ size }, sha256] = await Promise.all([stat(file), digestFile(file)]);
    return { size, sha256, tree: treeDigest(files), manifest, files: Object.keys(files) };
  });
}
