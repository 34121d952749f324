// The native samply of the module's own recipe. No other may serve look-ups unasked, or names would differ.
import path from 'node:path';
import { readManifest } from '../archive/manifest';
import { isUnavailable, ToolchainError } from '../error';
import type { Host } from '../host';
import type { Places } from '../pins/places';
import { MODULE, moduleInUse, nativeTwin, sameRecipe, SAMPLY } from '../pins/samply';
import type { Pins } from '../pins/schema';
import { HOST_PLATFORM } from '../platform';
import { slotFor, type Slot } from '../store/slot';
import { explainingStoreFaults } from './find-tool';
import { builtEarlier, fromStore, type StoreOptions } from './from-store';
import { findPreFetched } from './pre-fetched';
import type { Tool } from './tool';
import { notPublished, Unpinned } from './unpinned';

const INSTEAD = 'have a samply of your own look up names, with --lookups native --samply PATH';

export async function patchedSlot(
  pins: Pins,
  places: Places,
  env: NodeJS.ProcessEnv,
): Promise<Slot | undefined> {
  const pin = nativeTwin(pins, (await moduleInUse(pins, places)).pin);
  return pin && slotFor(SAMPLY, pin, env);
}

/** It, if it is at hand or published. */
export async function findPatched(pins: Pins, options: StoreOptions, host: Host): Promise<Tool | undefined> {
  const slot = await patchedSlot(pins, options.places, host.env);
  if (!slot || (options.requirePinned && !slot.archive)) return undefined;
  try {
    return await explainingStoreFaults(
      SAMPLY,
      host,
      async () =>
        (await preFetched(slot, options, host)) ??
        (slot.archive ? fromStore : builtEarlier)(slot, options, host),
    );
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    host.log.warn(`The module looks up names in place of the faster native ${SAMPLY}. ${error.message}`);
    return undefined;
  }
}

/** It, built if need be. */
export async function getPatched(pins: Pins, options: StoreOptions, host: Host): Promise<Tool> {
  const slot = await patchedSlot(pins, options.places, host.env);
  if (!slot) {
    throw new ToolchainError(
      `No native ${SAMPLY} matches a ${MODULE} that is no crate. Pin a crate, or ${INSTEAD}.`,
    );
  }
  if (options.requirePinned && !slot.archive) throw notPublished(slot, `built from the source of ${MODULE} `);
  return explainingStoreFaults(
    SAMPLY,
    host,
    async () =>
      (await preFetched(slot, options, host)) ?? fromStore(slot, { ...options, instead: INSTEAD }, host),
  );
}

/** A task may have fetched any samply. Only its manifest tells which. */
async function preFetched(
  slot: Slot,
  { requirePinned }: StoreOptions,
  host: Host,
): Promise<Tool | undefined> {
  const { MOZ_FETCHES_DIR } = host.env;
  const manifest = MOZ_FETCHES_DIR ? await readManifest(path.resolve(MOZ_FETCHES_DIR, SAMPLY)) : undefined;
  if (manifest?.platform !== HOST_PLATFORM || manifest.given || !sameRecipe(manifest, slot.pin))
    return undefined;
  return findPreFetched(slot, requirePinned, host).catch((error: unknown) => {
    if (error instanceof Unpinned) return undefined;
    throw error;
  });
}
