// The module and the native samply give the same names only if they are built from the same patched crates.
import path from 'node:path';
import { sameData } from '../digest';
import { packagePins, type Places } from './places';
import { pinOf } from './read';
import { archivesOf, isPublished, type Pin, type Pins } from './schema';

export const SAMPLY = 'samply';
export const MODULE = 'samply-wasm';

type Recipe = Pick<Pin, 'version' | 'source'>;

export const sameRecipe = (a: Recipe, b: Recipe): boolean =>
  a.version === b.version && sameData(a.source, b.source);

/** The folder in which a package carries the module, as its archive would unpack. */
export const packagedDir = ({ packageRoot }: Places): string => path.join(packageRoot, 'prebuilt', MODULE);

/** The pin of the module that runs. `outdated` is one that names another release's, which this package lacks. */
export async function moduleInUse(pins: Pins, places: Places): Promise<{ pin: Pin; outdated?: Pin }> {
  const pin: Pin | undefined = pins.tools[MODULE];
  if (pin && (!pin.packaged || isPublished(pin))) return { pin };
  const carried = pinOf(await packagePins(pins, places), MODULE);
  return pin && sameRecipe(pin, carried) ? { pin } : { pin: carried, outdated: pin };
}

export const describeOutdated = (carried: Pin, { pinsFile }: Places): string =>
  `${pinsFile} pins a ${MODULE} that another release of profsym carried. To pin this release's: ` +
  `profsym pins bump ${MODULE} ${carried.version} --pins ${pinsFile}`;

/** The pin of the native samply that matches `module`, with the archives that were built from it. */
export function nativeTwin(pins: Pins, module: Pin): Pin | undefined {
  if (module.source.kind !== 'crate') return undefined;
  const { shim: _shim, ...source } = module.source;
  const twin = { version: module.version, source, entry: SAMPLY };
  const pinned: Pin | undefined = pins.tools[SAMPLY];
  if (!pinned || !sameRecipe(pinned, twin)) return twin;
  const built = archivesOf(pinned).filter(([, { given }]) => !given);
  return { ...pinned, archives: Object.fromEntries(built), upstream: undefined };
}

/** A sentence, if the pinned samply is another recipe than the module. */
export async function describeMismatch(pins: Pins, places: Places): Promise<string | undefined> {
  const samply: Pin | undefined = pins.tools[SAMPLY];
  if (!samply) return undefined;
  const module = pins.tools[MODULE] ?? (await packagePins(pins, places)).tools[MODULE];
  const twin = module && nativeTwin(pins, module);
  if (!module || (twin && sameRecipe(twin, samply))) return undefined;
  return (
    `${SAMPLY} ${samply.version} and ${MODULE} ${module.version} don't have the same source and patches, ` +
    `so that ${SAMPLY} only imports captures. To have it serve look-ups, bump the other to match.`
  );
}
