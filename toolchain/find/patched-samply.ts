// The native samply of the module's own recipe. No other may serve look-ups unasked, or names would differ.
import path from 'node:path';
import type { Context } from '../../base';
import { readManifest } from '../archive/manifest';
import { isUnavailable, ToolchainError } from '../error';
import type { PinPaths } from '../pins/paths';
import { matchingNativePin, sameRecipe, SAMPLY, SAMPLY_WASM, wasmInUse } from '../pins/samply';
import type { Pins } from '../pins/schema';
import { HOST_PLATFORM } from '../platform';
import { type Slot, slotFor } from '../store/slot';
import { explainStoreErrors } from './find-tool';
import { builtEarlier, fromStore, type StoreOptions } from './from-store';
import { findPreFetched } from './pre-fetched';
import type { Tool } from './tool';
import { notPublished, Unpinned } from './unpinned';

const INSTEAD = 'have a samply of your own look up names, with --lookups native --samply PATH';

async function patchedSlot(
  pins: Pins,
  pinPaths: PinPaths,
  env: NodeJS.ProcessEnv,
): Promise<Slot | undefined> {
  const pin = matchingNativePin(pins, (await wasmInUse(pins, pinPaths)).pin);
  return pin && slotFor(SAMPLY, pin, env);
}

/** It, if it is at hand or published. */
export async function findPatched(
  pins: Pins,
  options: StoreOptions,
  context: Context,
): Promise<Tool | undefined> {
  const slot = await patchedSlot(pins, options.pinPaths, context.env);
  if (!slot || (options.requirePinned && !slot.archive)) return undefined;
  const find = async (): Promise<Tool | undefined> =>
    (await preFetched(slot, options, context)) ??
    (slot.archive ? fromStore : builtEarlier)(slot, options, context);
  try {
    return await explainStoreErrors(SAMPLY, context, find);
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    context.log.warn(`The module looks up names in place of the faster native ${SAMPLY}. ${error.message}`);
    return undefined;
  }
}

/** It, built if need be. */
export async function getPatched(pins: Pins, options: StoreOptions, context: Context): Promise<Tool> {
  const slot = await patchedSlot(pins, options.pinPaths, context.env);
  if (!slot) {
    throw new ToolchainError(
      `No native ${SAMPLY} matches a ${SAMPLY_WASM} that is no crate. Pin a crate, or ${INSTEAD}.`,
    );
  }
  if (options.requirePinned && !slot.archive)
    throw notPublished(slot, `built from the source of ${SAMPLY_WASM} `);
  const get = async (): Promise<Tool> =>
    (await preFetched(slot, options, context)) ?? fromStore(slot, { ...options, instead: INSTEAD }, context);
  return explainStoreErrors(SAMPLY, context, get);
}

/** A task may have fetched any samply. Only its manifest tells which. */
async function preFetched(
  slot: Slot,
  { requirePinned }: StoreOptions,
  context: Context,
): Promise<Tool | undefined> {
  const { MOZ_FETCHES_DIR } = context.env;
  const manifest = MOZ_FETCHES_DIR ? await readManifest(path.resolve(MOZ_FETCHES_DIR, SAMPLY)) : undefined;
  if (manifest?.platform !== HOST_PLATFORM || manifest.given || !sameRecipe(manifest, slot.pin))
    return undefined;
  return findPreFetched(slot, requirePinned, context).catch((error: unknown) => {
    if (error instanceof Unpinned) return undefined;
    throw error;
  });
}
