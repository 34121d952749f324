import type { Context } from '../../base';
import { explainFileErrors, isUnavailable, ToolchainError } from '../error';
import { packagePins } from '../pins/paths';
import { pinOf } from '../pins/read';
import { SAMPLY_WASM, wasmInUse } from '../pins/samply';
import type { Pins } from '../pins/schema';
import { type Slot, slotFor, storeDir, upstreamSlot } from '../store/slot';
import { builtEarlier, fromStore, type StoreOptions } from './from-store';
import { packagedWasm } from './packaged-wasm';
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
export async function findTool(
  name: string,
  pins: Pins,
  options: FindOptions,
  context: Context,
): Promise<Tool> {
  const { explicit, bundled, requirePinned, pinPaths } = options;
  if (explicit && requirePinned) throw notPinned(name, `it was named by its path, ${explicit}`);
  return explainStoreErrors(name, context, async () => {
    if (explicit) return explicitTool(name, explicit, context);
    const inUse = name === SAMPLY_WASM ? await wasmInUse(pins, pinPaths) : { pin: pinOf(pins, name) };
    const slot = slotFor(name, inUse.pin, context.env);
    const preFetched = await findPreFetched(slot, requirePinned, context);
    if (preFetched) return preFetched;

    if (name === SAMPLY_WASM && slot.pin.packaged && (inUse.outdated || !slot.archive)) {
      return packagedWasm(inUse, options, context);
    }
    if (slot.archive) return fromStore(slot, options, context);
    const released = await releasedByMakers(slot, options, context);
    if (released) return released;
    if (requirePinned) throw notPublished(slot);
    if (!bundled) return fromStore(slot, options, context);
    const { version } = pinOf(await packagePins(pins, pinPaths), name);
    return describeUnpinned({ name, path: bundled, origin: 'package', version }, context);
  });
}

export function explainStoreErrors<T>(name: string, context: Context, work: () => Promise<T>): Promise<T> {
  const alternative = `set PROFSYM_HOME to another place than ${storeDir(context.env)}`;
  return explainFileErrors(`Can't get ${name}`, alternative, work);
}

/** The makers' release saves a build, so one that was built earlier comes first. */
async function releasedByMakers(
  source: Slot,
  options: FindOptions,
  context: Context,
): Promise<Tool | undefined> {
  const slot = upstreamSlot(source, context.env);
  if (!slot) return undefined;
  const built = options.requirePinned ? undefined : await builtEarlier(source, options, context);
  try {
    return built ?? (await fromStore(slot, options, context));
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    if (options.requirePinned) {
      throw new ToolchainError(`${error.message} --require-pinned refuses a build in its place.`);
    }
    context.log.warn(error.message);
    return undefined;
  }
}
