import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod/mini';
import { treeDigest, type FileDigests } from '../digest';
import { formatsSchema, givenSchema, platformSchema, sourceSchema, versionSchema } from '../pins/schema';

export const MANIFEST_FILE = 'manifest.json';

const manifestSchema = z.object({
  manifestVersion: z.literal(1),
  tool: z.string(),
  version: versionSchema,
  platform: platformSchema,
  source: sourceSchema,
  given: givenSchema,
  formats: z.optional(formatsSchema),
  /** What else decided the bytes, such as the compiler and its flags. */
  inputs: z.record(z.string(), z.unknown()),
  /** The tree digest of every other file, by which a damaged copy differs from another build. */
  contents: z.string(),
});

/** What an archive says of itself. */
export type Manifest = z.infer<typeof manifestSchema>;

export async function readManifest(dir: string): Promise<Manifest | undefined> {
  try {
    return manifestSchema.parse(JSON.parse(await readFile(path.join(dir, MANIFEST_FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

export function contentsDigest({ [MANIFEST_FILE]: _manifest, ...others }: FileDigests): string {
  return treeDigest(others);
}

export const archiveName = (tool: string, version: string, platform: string): string =>
  `${tool}-${version}-${platform}.tar.gz`;
