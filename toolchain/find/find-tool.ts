import { explainingFaults, isUnavailable, ToolchainError } from '../error';
import type { Host } from '../host';
import { packagePins } from '../pins/places';
import { pinOf } from '../pins/read';
import { MODULE, moduleInUse } from '../pins/samply';
import type { Pins } from '../pins/schema';
import { slotFor, storeDir, upstreamSlot, type Slot } from '../store/slot';
import { builtEarlier, fromStore, type StoreOptions } from './from-store';
import { packagedModule } from './packaged-module';
import { findPreFetched } from './pre-fetched';
import type { Tool } from './tool';
import { describeUnpinned, explicitTool, notPinned, notPublished } from './unpinned';

export interface FindOptions extends StoreOptions {
  /** A program to run in place of the pinned one. */
  explicit?: string;
  /** The package's bundle of the symbolicator, which stands in while nothing is published. */
  bundled?: string;
}

/** Looks at an explicit path, the task's fetches, the store, the CI cache, then the archives or the source. */
export async function findTool(name: string, pins: Pins, options: FindOptions, host: Host): Promise<Tool> {
  const { explicit, bundled, requirePinned, places } = options;
  if (explicit && requirePinned) throw notPinned(name, `it was named by its path, ${explicit}`);
  return explainingStoreFaults(name, host, async () => {
    if (explicit) return explicitTool(name, explicit, host);
    const inUse = name === MODULE ? await moduleInUse(pins, places) : { pin: pinOf(pins, name) };
    const slot = slotFor(name, inUse.pin, host.env);
    const preFetched = await findPreFetched(slot, requirePinned, host);
    if (preFetched) return preFetched;

    if (name === MODULE && slot.pin.packaged && (inUse.outdated || !slot.archive)) {
      return packagedModule(inUse, options, host);
    }
    if (slot.archive) return fromStore(slot, options, host);
    const released = await releasedByMakers(slot, options, host);
    if (released) return released;
    if (requirePinned) throw notPublished(slot);
    if (!bundled) return fromStore(slot, options, host);
    const { version } = pinOf(await packagePins(pins, places), name);
    return describeUnpinned({ name, path: bundled, origin: 'package', version }, host);
  });
}

export function explainingStoreFaults<T>(name: string, host: Host, work: () => Promise<T>): Promise<T> {
  const wayOut = `set PROFSYM_HOME to another place than ${storeDir(host.env)}`;
  return explainingFaults(`Can't get ${name}`, wayOut, work);
}

/** The makers' release saves a build, so one that was built earlier comes first. */
async function releasedByMakers(source: Slot, options: FindOptions, host: Host): Promise<Tool | undefined> {
  const slot = upstreamSlot(source, host.env);
  if (!slot) return undefined;
  const built = options.requirePinned ? undefined : await builtEarlier(source, options, host);
  try {
    return built ?? (await fromStore(slot, options, host));
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    if (options.requirePinned) {
      throw new ToolchainError(`${error.message} --require-pinned refuses a build in its place.`);
    }
    host.log.warn(error.message);
    return undefined;
  }
}
