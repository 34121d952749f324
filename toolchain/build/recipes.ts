import type { Context } from '../../base';
import { ToolchainError } from '../error';
import { ANY, archivePlatform, isNative, isWasm } from '../platform';
import { installCrate, releaseCrate } from './crate';
import { buildRevision } from './git';
import { releasePackage } from './package';
import type { BuildSpec, Provenance, ReleaseSpec } from './spec';

export function buildForRelease(spec: ReleaseSpec, context: Context): Promise<Provenance> {
  const { source } = spec.pin;
  checkEntry(spec);
  if (source.kind === 'crate') return releaseCrate(spec, source, context);
  return source.kind === 'git' ? buildRevision(spec, source, context) : releasePackage(spec, source);
}

/** The build of last resort, into the store. */
export async function buildForThisMachine(spec: BuildSpec, context: Context): Promise<void> {
  const { source, version, entry } = spec.pin;
  const platform = archivePlatform(entry);
  if (source.kind === 'package') {
    throw new ToolchainError(
      `Only the symbolicator comes from profsym's package. Check the pin of ${spec.name}.`,
    );
  }
  checkEntry(spec);
  context.log.info(
    `No archive of ${spec.name} ${version} is published for ${platform}. ` +
      'Building it from its pinned source, once; this can take minutes.',
  );
  if (source.kind === 'git') await buildRevision({ ...spec, platform }, source, context);
  else if (source.shim) await releaseCrate({ ...spec, platform: ANY }, source, context);
  else await installCrate(spec, source, context);
}

function checkEntry({ name, pin: { source, entry } }: BuildSpec): void {
  if (source.kind !== 'crate' || (source.shim ? isWasm(entry) : isNative(entry))) return;
  throw new ToolchainError(
    `A crate makes a program, or with a "shim" a .wasm file. Check the "entry" and the "source" of ${name}.`,
  );
}
