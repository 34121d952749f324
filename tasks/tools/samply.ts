// The native samply that may serve look-ups. `getTool('samply')` gives one that is only fit to import captures.
import type { Context } from '../../base';
import { findPatched, findPreFetched, findTool, getPatched, slotFor, type Tool } from '../../toolchain';
import type { ToolOptions } from './options';
import { loadPins, withPinPaths } from './pins';

export const explicitSamply = (options: ToolOptions, { env }: Context): string | undefined =>
  options.samply || env.PROFSYM_SAMPLY;

/** The samply of the module's own recipe, if it is at hand or published. It is never built here. */
export async function findPatchedSamply(options: ToolOptions, context: Context): Promise<Tool | undefined> {
  return findPatched(await loadPins(options), withPinPaths(options), context);
}

/** The samply of the module's own recipe, built if need be. */
export async function getPatchedSamply(options: ToolOptions, context: Context): Promise<Tool> {
  return getPatched(await loadPins(options), withPinPaths(options), context);
}

/** For `--lookups native`: the samply that was named or pre-fetched, whatever it is; else our own. */
export async function getNativeSamply(options: ToolOptions, context: Context): Promise<Tool> {
  const pins = await loadPins(options);
  const all = { ...withPinPaths(options), explicit: explicitSamply(options, context) };
  if (all.explicit) return findTool('samply', pins, all, context);
  const slot = pins.tools.samply && slotFor('samply', pins.tools.samply, context.env);
  const preFetched = slot && (await findPreFetched(slot, options.requirePinned, context));
  return preFetched ?? getPatched(pins, all, context);
}
