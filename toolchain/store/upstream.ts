// The makers' release is pinned by its SHA-256 alone. Its slot keeps the archive, which proves the program.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../base';
import { programIn } from '../archive/upstream';
import { sha256, treeDigest } from '../digest';
import { downloadArchive } from '../download/archive';
import { FailedCheck, ToolchainError } from '../error';
import type { Upstream } from '../pins/schema';
import { glibcVersion } from '../platform';
import type { Slot } from './slot';

const KEPT_FILE = 'upstream.archive';

export async function fetchUpstream(
  dir: string,
  slot: Slot,
  upstream: Upstream,
  context: Context,
): Promise<void> {
  const title = `the makers' release of ${slot.title}`;
  if (process.platform === 'linux' && !glibcVersion()) {
    throw new ToolchainError(`This system has no glibc, which ${title} needs.`);
  }
  context.log.info(`Fetching ${title}.`);
  const file = path.join(dir, KEPT_FILE);
  await downloadArchive(title, upstream, file, context);
  const program = path.join(dir, slot.name, slot.entry);
  await mkdir(path.dirname(program), { recursive: true });
  await writeFile(program, await programIn(await readFile(file), slot.entry, slot.title), { mode: 0o755 });
}

/** The tree digest that a slot must have, worked out from the pinned bytes. */
export async function upstreamTree({ dir, entry, title }: Slot, upstream: Upstream): Promise<string> {
  const archive = await readFile(path.join(dir, KEPT_FILE));
  const found = sha256(archive);
  if (found !== upstream.sha256) {
    throw new FailedCheck(`its archive's SHA-256 is ${found}, not ${upstream.sha256}`);
  }
  return treeDigest({ [entry]: sha256(await programIn(archive, entry, title)) });
}
