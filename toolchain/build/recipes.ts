import { ToolchainError } from '../error';
import type { Host } from '../host';
import { ANY, archivePlatform, isModule, isNative } from '../platform';
import { installCrate, releaseCrate } from './crate';
import { buildRevision } from './git';
import type { BuildJob, Provenance, ReleaseJob } from './job';
import { releasePackage } from './package';

export function buildForRelease(job: ReleaseJob, host: Host): Promise<Provenance> {
  const { source } = job.pin;
  checkEntry(job);
  if (source.kind === 'crate') return releaseCrate(job, source, host);
  return source.kind === 'git' ? buildRevision(job, source, host) : releasePackage(job, source);
}

/** The build of last resort, into the store. */
export async function buildForThisMachine(job: BuildJob, host: Host): Promise<void> {
  const { source, version, entry } = job.pin;
  const platform = archivePlatform(entry);
  if (source.kind === 'package') {
    throw new ToolchainError(
      `Only the symbolicator comes from profsym's package. Check the pin of ${job.name}.`,
    );
  }
  checkEntry(job);
  host.log.info(
    `No archive of ${job.name} ${version} is published for ${platform}. ` +
      'Building it from its pinned source, once; this can take minutes.',
  );
  if (source.kind === 'git') await buildRevision({ ...job, platform }, source, host);
  else if (source.shim) await releaseCrate({ ...job, platform: ANY }, source, host);
  else await installCrate(job, source, host);
}

function checkEntry({ name, pin: { source, entry } }: BuildJob): void {
  if (source.kind !== 'crate' || (source.shim ? isModule(entry) : isNative(entry))) return;
  throw new ToolchainError(
    `A crate makes a program, or with a "shim" a .wasm file. Check the "entry" and the "source" of ${name}.`,
  );
}
