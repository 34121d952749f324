// The module and the native samply give the same names only if they are built from the same patched crates.
import path from 'node:path';
import { sameData } from '../digest';
import { packagePins, type PinPaths } from './paths';
import { pinOf } from './read';
import { archivesOf, isPublished, type Pin, type Pins } from './schema';

export const SAMPLY = 'samply';
export const SAMPLY_WASM = 'samply-wasm';

type Recipe = Pick<Pin, 'version' | 'source'>;

export const sameRecipe = (a: Recipe, b: Recipe): boolean =>
  a.version === b.version && sameData(a.source, b.source);

/** The folder in which a package carries the module, as its archive would unpack. */
export const packagedDir = ({ packageRoot }: PinPaths): string =>
  path.join(packageRoot, 'prebuilt', SAMPLY_WASM);

/** The pin of the module that runs. `outdated` is one that names another release's, which this package lacks. */
export async function wasmInUse(pins: Pins, pinPaths: PinPaths): Promise<{ pin: Pin; outdated?: Pin }> {
  const pin: Pin | undefined = pins.tools[SAMPLY_WASM];
  if (pin && (!pin.packaged || isPublished(pin))) return { pin };
  const carried = pinOf(await packagePins(pins, pinPaths), SAMPLY_WASM);
  return pin && sameRecipe(pin, carried) ? { pin } : { pin: carried, outdated: pin };
}

export const describeOutdated = (carried: Pin, { pinsFile }: PinPaths): string =>
  `${pinsFile} pins a ${SAMPLY_WASM} that another release of profsym carried. To pin this release's: ` +
  `profsym pins bump ${SAMPLY_WASM} ${carried.version} --pins ${pinsFile}`;

/** The pin of the native samply that matches `wasm`, with the archives that were built from it. */
export function matchingNativePin(pins: Pins, wasm: Pin): Pin | undefined {
  if (wasm.source.kind !== 'crate') return undefined;
  const { shim: _shim, ...source } = wasm.source;
  const native = { version: wasm.version, source, entry: SAMPLY };
  const pinned: Pin | undefined = pins.tools[SAMPLY];
  if (!pinned || !sameRecipe(pinned, native)) return native;
  const built = archivesOf(pinned).filter(([, { given }]) => !given);
  return { ...pinned, archives: Object.fromEntries(built), upstream: undefined };
}

/** A sentence, if the pinned samply is another recipe than the module. */
export async function describeMismatch(pins: Pins, pinPaths: PinPaths): Promise<string | undefined> {
  const samply: Pin | undefined = pins.tools[SAMPLY];
  if (!samply) return undefined;
  const wasm = pins.tools[SAMPLY_WASM] ?? (await packagePins(pins, pinPaths)).tools[SAMPLY_WASM];
  const native = wasm && matchingNativePin(pins, wasm);
  if (!wasm || (native && sameRecipe(native, samply))) return undefined;
  return (
    `${SAMPLY} ${samply.version} and ${SAMPLY_WASM} ${wasm.version} don't have the same source and patches, ` +
    `so that ${SAMPLY} only imports captures. To have it serve look-ups, bump the other to match.`
  );
}
