import { changedInputs } from '../build/package';
import { sameData } from '../digest';
import { ToolchainError } from '../error';
import type { Host } from '../host';
import { bumpedPackage } from './bump-package';
import { withCurrentPatches } from './bump-patches';
import { bumpedSource } from './bump-source';
import { isBesidePins, localInputsOf } from './local-inputs';
import { arePackagePins, packagePins, type Places } from './places';
import { pinOf } from './read';
import { MODULE, sameRecipe } from './samply';
import { isPublished, versionSchema, type Pin, type Pins } from './schema';

export interface BumpOptions {
  places: Places;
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
  host: Host,
): Promise<Bump> {
  const carried: Pin | undefined =
    name === MODULE ? (await packagePins(pins, options.places)).tools[name] : undefined;
  const before = carried && !pins.tools[name] ? undefined : pinOf(pins, name);
  const old = before ?? carried!;
  const version = given.replace(/^v/, '');
  if (carried?.version === version && (!before || isCopied(before, options.places))) {
    return { before, after: before && sameData(before, carried) ? before : carried, dropped: {} };
  }
  await checkRequest(name, old, given, options);

  const bumped =
    old.source.kind === 'package'
      ? await bumpedPackage(name, pins, version, options.places)
      : { source: await bumpedSource(old, version, options, host) };
  const { pin, dropped } = await withCurrentPatches(name, old, { ...old, version, ...bumped }, options, host);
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

/** Whether a pin of the module came from some release of profsym, and names no file of the user's own. */
function isCopied(pin: Pin, places: Places): boolean {
  const isUsers = ([file]: [string, string]): boolean => isBesidePins(file, places);
  return (
    !!pin.packaged && !isPublished(pin) && !arePackagePins(places) && !localInputsOf(pin.source).some(isUsers)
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
