// Whether the module that the package carries is stale. Digests tell, so nothing is compiled.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { contentsDigest, readManifest } from '../archive/manifest';
import { digestFiles } from '../digest';
import { arePackagePins, type PinPaths } from '../pins/paths';
import { describeOutdated, SAMPLY_WASM, wasmInUse, packagedDir, sameRecipe, SAMPLY } from '../pins/samply';
import { isPublished, patchesOf, type Pin, type Pins } from '../pins/schema';

const PATCHES_DIR = 'toolchain/patches';

export const REBUILD = 'Run `npm run build:wasm`, and commit the result.';

export async function listPackagePatches({ packageRoot }: PinPaths): Promise<string[]> {
  const names = await readdir(path.join(packageRoot, PATCHES_DIR)).catch(() => []);
  return names.filter((name) => name.endsWith('.patch')).map((name) => `${PATCHES_DIR}/${name}`);
}

/** A message for each thing that is wrong. */
export async function checkWasm(pins: Pins, pinPaths: PinPaths): Promise<string[]> {
  const pin: Pin | undefined = pins.tools[SAMPLY_WASM];
  if (arePackagePins(pinPaths)) {
    const problems = [
      ...(await unlistedPatches(pins, pinPaths)),
      ...(pin ? await staleness(pin, pinPaths) : []),
    ];
    return problems.map((problem) => `${problem}. ${REBUILD}`);
  }
  if (!pin?.packaged || isPublished(pin)) return [];
  const inUse = await wasmInUse(pins, pinPaths);
  if (inUse.outdated) return [describeOutdated(inUse.pin, pinPaths)];
  const mend = `Install profsym again, or run \`profsym pins bump ${SAMPLY_WASM} ${pin.version}\`.`;
  return (await staleness(pin, pinPaths)).map((problem) => `${problem}. ${mend}`);
}

async function unlistedPatches({ tools }: Pins, pinPaths: PinPaths): Promise<string[]> {
  return (await listPackagePatches(pinPaths)).flatMap((file) => {
    const lists = (name: string): boolean =>
      name in tools && patchesOf(tools[name].source).some(([listed]) => listed === file);
    const lacking = [SAMPLY, SAMPLY_WASM].filter((name) => !lists(name));
    // While one of the two is being bumped, the other may still need a patch that it dropped.
    const isUnused =
      lacking.length === 2 ||
      (lacking.length === 1 && tools[SAMPLY]?.version === tools[SAMPLY_WASM]?.version);
    return isUnused ? `${file} is not among the patches of ${lacking.join(' and ')}` : [];
  });
}

async function staleness(pin: Pin, pinPaths: PinPaths): Promise<string[]> {
  const dir = packagedDir(pinPaths);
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
