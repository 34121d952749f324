import type { Context } from '../../base';
import { changedInputs } from '../build/package';
import { sameData } from '../digest';
import { ToolchainError } from '../error';
import { isBesidePins, localInputsOf } from '../pins/local-inputs';
import { arePackagePins, packagePins, type PinPaths } from '../pins/paths';
import { pinOf } from '../pins/read';
import { sameRecipe, SAMPLY, SAMPLY_WASM, wasmInUse } from '../pins/samply';
import { isPublished, patchesOf, type Pin, type Pins, versionSchema } from '../pins/schema';
import { bumpedPackage } from './package';
import { withCurrentPatches } from './patches';
import { bumpedSource } from './source';

export interface BumpOptions {
  pinPaths: PinPaths;
  allowDowngrade?: boolean;
  dropStalePatches?: boolean;
  /** For a git source: a full hash, a tag or a branch. Default: the version's tag. */
  revision?: string;
}

export interface Bump {
  /** Pins that lack the module have none. */
  before?: Pin;
  /** `before` itself, if there is nothing to change. */
  after: Pin;
  /** Each patch that was dropped, to the reason. */
  dropped: Record<string, string>;
}

const REPUBLISH = 'To build and publish this version again, first remove "archives" from its pin.';

export async function bumpPin(
  name: string,
  pins: Pins,
  given: string,
  options: BumpOptions,
  context: Context,
): Promise<Bump> {
  const carried: Pin | undefined =
    name === SAMPLY_WASM ? (await packagePins(pins, options.pinPaths)).tools[name] : undefined;
  const before = carried && !pins.tools[name] ? undefined : pinOf(pins, name);
  const old = before ?? carried!;
  const version = given.replace(/^v/, '');
  if (carried?.version === version && (!before || isCopied(before, options.pinPaths))) {
    return { before, after: before && sameData(before, carried) ? before : carried, dropped: {} };
  }
  await checkRequest(name, old, given, options);

  const bumped =
    old.source.kind === 'package'
      ? await bumpedPackage(name, pins, version, options.pinPaths)
      : { source: await bumpedSource(old, version, options, context) };
  let next = { ...old, version, ...bumped };
  if (name === SAMPLY) next = withPatchesOf((await wasmInUse(pins, options.pinPaths)).pin, next);
  const { pin, dropped } = await withCurrentPatches(name, old, next, options, context);
  if (version === old.version && !sameRecipe(pin, old) && isPublished(old)) {
    throw new ToolchainError(
      changedInputs(name, version, old.source.kind === 'package' ? undefined : REPUBLISH),
    );
  }
  const packaged = carried && sameRecipe(carried, pin) ? carried.packaged : undefined;
  const after = { ...pin, packaged, upstream: version === old.version ? old.upstream : undefined };
  if (sameData(after, old)) return { before, after: old, dropped };
  return { before, after: sameRecipe(after, old) ? after : { ...after, archives: undefined }, dropped };
}

/** A patched samply follows the module when that gains a patch. One with none, or with others, is left as it is. */
function withPatchesOf(wasm: Pin, samply: Pin): Pin {
  const [own, patches] = [patchesOf(samply.source), Object.fromEntries(patchesOf(wasm.source))];
  const follows = wasm.version === samply.version && own.length > 0 && own.every(([file]) => file in patches);
  return follows && samply.source.kind === 'crate'
    ? { ...samply, source: { ...samply.source, patches } }
    : samply;
}

/** Whether a pin of the module came from some release of profsym, and names no file of the user's own. */
function isCopied(pin: Pin, pinPaths: PinPaths): boolean {
  const isUsers = ([file]: [string, string]): boolean => isBesidePins(file, pinPaths);
  return (
    !!pin.packaged &&
    !isPublished(pin) &&
    !arePackagePins(pinPaths) &&
    !localInputsOf(pin.source).some(isUsers)
  );
}

async function checkRequest(name: string, old: Pin, given: string, options: BumpOptions): Promise<void> {
  const { default: semver } = await import('semver');
  const version = given.replace(/^v/, '');
  if (!semver.valid(version) || !versionSchema.safeParse(version).success) {
    throw new ToolchainError(
      `"${given}" is no exact semver version. Give one such as ${semver.inc(old.version, 'patch')}.`,
    );
  }
  if (semver.lt(version, old.version) && !options.allowDowngrade) {
    throw new ToolchainError(
      `${name} ${version} is older than the pinned ${old.version}. To go back, add --allow-downgrade.`,
    );
  }
  if (options.revision && old.source.kind !== 'git') {
    throw new ToolchainError(`--revision is for a git source, and that of ${name} is a ${old.source.kind}.`);
  }
}
