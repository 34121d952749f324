import type { Context } from '../context';
import type { ToolOptions } from '../run-options';
import { findPatchedSamply, getNativeSamply, getPatchedSamply, getTool, type Tool } from '../tools';
import type { Engines } from './askers';
import { embeddedEngine } from './embedded/engine';
import { nativeEngine } from './native/samply';

/** Names must not depend on which samply is at hand, so only our own builds answer, unless `lookups` is `native`. */
export async function chooseEngines(
  options: ToolOptions,
  context: Context,
  noteTool: (tool: Tool) => void = () => {},
): Promise<Engines> {
  const { lookups = 'auto' } = options;
  const use = (tool: Tool): string => (noteTool(tool), tool.path);
  const find = { auto: findPatchedSamply, native: getNativeSamply, embedded: undefined }[lookups];
  const native = await find?.(options, context);
  if (native) return { engine: nativeEngine(use(native)) };
  return {
    engine: embeddedEngine(use(await getTool('samply-wasm', options, context))),
    forLargeFiles: async () => nativeEngine(use(await getPatchedSamply(options, context))),
  };
}
