// Whether the module that the package carries is stale. Digests tell, so nothing is compiled.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { contentsDigest, readManifest } from '../archive/manifest';
import { digestFiles } from '../digest';
import { arePackagePins, type Places } from './places';
import { describeOutdated, MODULE, moduleInUse, packagedDir, sameRecipe, SAMPLY } from './samply';
import { isPublished, patchesOf, type Pin, type Pins } from './schema';

const PATCHES_DIR = 'toolchain/patches';

export const REBUILD = 'Run `npm run build:wasm`, and commit the result.';

export async function listPackagePatches({ packageRoot }: Places): Promise<string[]> {
  const names = await readdir(path.join(packageRoot, PATCHES_DIR)).catch(() => []);
  return names.filter((name) => name.endsWith('.patch')).map((name) => `${PATCHES_DIR}/${name}`);
}

/** A message for each thing that is wrong. */
export async function checkModule(pins: Pins, places: Places): Promise<string[]> {
  const pin: Pin | undefined = pins.tools[MODULE];
  if (arePackagePins(places)) {
    const problems = [...(await unlistedPatches(pins, places)), ...(pin ? await staleness(pin, places) : [])];
    return problems.map((problem) => `${problem}. ${REBUILD}`);
  }
  if (!pin?.packaged || isPublished(pin)) return [];
  const inUse = await moduleInUse(pins, places);
  if (inUse.outdated) return [describeOutdated(inUse.pin, places)];
  const mend = `Install profsym again, or run \`profsym pins bump ${MODULE} ${pin.version}\`.`;
  return (await staleness(pin, places)).map((problem) => `${problem}. ${mend}`);
}

async function unlistedPatches({ tools }: Pins, places: Places): Promise<string[]> {
  return (await listPackagePatches(places)).flatMap((file) => {
    const lists = (name: string): boolean =>
      name in tools && patchesOf(tools[name].source).some(([listed]) => listed === file);
    const lacking = [SAMPLY, MODULE].filter((name) => !lists(name));
    // While one of the two is being bumped, the other may still need a patch that it dropped.
    const isUnused =
      lacking.length === 2 || (lacking.length === 1 && tools[SAMPLY]?.version === tools[MODULE]?.version);
    return isUnused ? `${file} is not among the patches of ${lacking.join(' and ')}` : [];
  });
}

async function staleness(pin: Pin, places: Places): Promise<string[]> {
  const dir = packagedDir(places);
  const manifest = await readManifest(dir);
  if (!manifest) return [`${dir} is missing, or has no sound manifest`];
  if (!sameRecipe(manifest, pin))
    return [`${dir} is stale: it was built from another source than the pin names`];
  const files = await digestFiles(dir);
  if (files[pin.entry] !== pin.packaged) {
    const pinned = pin.packaged ?? 'missing';
    return [
      `${path.join(dir, pin.entry)} has the SHA-256 ${files[pin.entry]}, but the pin's "packaged" is ${pinned}`,
    ];
  }
  return manifest.contents === contentsDigest(files) ? [] : [`${dir} was changed after it was built`];
}
