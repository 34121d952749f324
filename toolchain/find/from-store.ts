import type { Context } from '../../base';
import { FailedCheck } from '../error';
import { makeExecutable } from '../executable';
import { isNative } from '../platform';
import { inspect, type SlotState } from '../store/inspect';
import type { InstallOptions } from '../store/install';
import { programOf, type Slot } from '../store/slot';
import type { Origin, Tool } from './tool';

export interface StoreOptions extends InstallOptions {
  requirePinned?: boolean;
}

/** The tool in a slot, which is filled if need be. */
export async function fromStore(slot: Slot, options: StoreOptions, context: Context): Promise<Tool> {
  const found = await inspect(slot, !options.requirePinned);
  if (found.state === 'sound') return toolIn(slot, found, 'store');
  const { install } = await import('../store/install');
  const origin = await install(slot, options, context);
  return toolIn(slot, await inspect(slot), origin);
}

/** An earlier source build, from the store or the CI cache. It never builds, nor waits for another's build. */
export async function builtEarlier(
  slot: Slot,
  { cache }: StoreOptions,
  context: Context,
): Promise<Tool | undefined> {
  const found = await inspect(slot, true);
  if (found.state === 'sound') return toolIn(slot, found, 'store');
  if (found.state === 'absent' && !cache) return undefined;
  if (found.state === 'damaged') {
    context.log.warn(`${slot.title} in ${slot.dir} is damaged, and is not used: ${found.problem}.`);
  }
  const { restoreIfFree } = await import('../store/install');
  return (await restoreIfFree(slot, cache, context))
    ? toolIn(slot, await inspect(slot), 'ci-cache')
    : undefined;
}

async function toolIn(slot: Slot, found: SlotState, origin: Origin): Promise<Tool> {
  const { name, pin, entry } = slot;
  if (found.state !== 'sound' || !found.files[entry]) {
    throw new FailedCheck(`${slot.title} in ${slot.dir} holds no sound ${entry}. Check the pin's "entry".`);
  }
  const tool = { name, path: programOf(slot), version: pin.version };
  if (isNative(entry)) await makeExecutable(tool.path);
  const pinned = slot.archive ?? slot.upstream;
  return pinned
    ? { ...tool, digest: pinned.sha256, origin, pinned: true }
    : { ...tool, digest: found.files[entry], origin: 'source-build', pinned: false };
}
