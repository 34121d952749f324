import type { Context } from '../../base';
import { findPatchedSamply, getNativeSamply, getPatchedSamply, getTool, type Tool } from '../tools';
import type { ToolOptions } from '../tools/options';
import type { Backend } from './backend';
import type { Backends } from './clients';
import { embeddedBackend } from './embedded/backend';
import { nativeBackend } from './native/backend';

/** Names must not depend on which samply is at hand, so only our own builds answer, unless `lookups` is `native`. */
export async function chooseBackends(
  options: ToolOptions,
  context: Context,
  noteTool: (tool: Tool) => void = () => {},
): Promise<Backends> {
  const { lookups = 'auto' } = options;
  const use = (tool: Tool): string => (noteTool(tool), tool.path);
  const find = { auto: findPatchedSamply, native: getNativeSamply, embedded: undefined }[lookups];
  const native = await find?.(options, context);
  const embedded = async (): Promise<Backend> =>
    embeddedBackend(use(await getTool('samply-wasm', options, context)));
  if (native && lookups === 'native' && (native.origin === 'path' || native.origin === 'pre-fetched')) {
    return { backend: nativeBackend(use(native), true), forQueries: embedded };
  }
  if (native) return { backend: nativeBackend(use(native)) };
  return {
    backend: await embedded(),
    forLargeFiles: async () => nativeBackend(use(await getPatchedSamply(options, context))),
  };
}
