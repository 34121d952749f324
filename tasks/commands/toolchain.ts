import { type Context, UsageError } from '../../base';
import { buildArchive, FailedCheck, pruneStore, verifyStore } from '../../toolchain';
import { clearCache } from '../symbols';
import { getPatchedSamply, getTool } from '../tools';
import type { ToolOptions } from '../tools/options';
import { loadPins, pinPathsOf, withPinPaths } from '../tools/pins';

export async function build(
  context: Context,
  name: string,
  options: ToolOptions & { out: string; platform?: string; runWith?: string; from?: string },
): Promise<void> {
  const pins = await loadPins(options);
  console.log(await buildArchive(name, pins, withPinPaths(options), context));
}

export async function fetch(
  context: Context,
  names: string[],
  options: ToolOptions & { patched?: boolean },
): Promise<void> {
  const pinned = Object.keys((await loadPins(options)).tools);
  const usual = ['symbolicator', 'samply'].filter((name) => pinned.includes(name));
  // Pins that lack the module use the package's.
  if (usual.includes('samply') || pinned.includes('samply-wasm')) usual.push('samply-wasm');
  const wanted = [names, usual, pinned].find((list) => list.length > 0) ?? [];
  if (options.patched && !wanted.includes('samply')) {
    throw new UsageError('--patched is for samply alone. Name it, or leave the flag out.');
  }
  for (const name of wanted) {
    const isPatched = name === 'samply' && options.patched;
    const tool = await (isPatched ? getPatchedSamply(options, context) : getTool(name, options, context));
    console.log(tool.path);
  }
}

export async function verify(context: Context, names: string[], options: ToolOptions): Promise<void> {
  const pins = await loadPins(options);
  const installs = await verifyStore(pins, { only: names, pinPaths: pinPathsOf(options) }, context.env);
  for (const { name, dir, state, problem } of installs) {
    const said = { absent: 'not in the store', sound: `ok, ${dir}`, damaged: `damaged, ${dir}: ${problem}` };
    console.log(`${name}: ${said[state]}`);
  }
  if (installs.some(({ state }) => state === 'damaged')) {
    throw new FailedCheck(
      'The store holds a damaged tool. `profsym toolchain fetch TOOL`, or the next run that needs it, mends a ' +
        'pinned version; `profsym toolchain prune` removes any other.',
    );
  }
}

export async function prune(context: Context, options: ToolOptions & { dryRun?: boolean }): Promise<void> {
  const removed = await pruneStore(await loadPins(options), withPinPaths(options), context.env);
  const cache = clearCache(context.env, options.dryRun);
  if (cache.bytes > 0) removed.push(cache);
  for (const { dir, bytes } of removed) {
    console.log(`${options.dryRun ? 'Would remove' : 'Removed'} ${dir} (${(bytes / 1e6).toFixed(1)} MB)`);
  }
  if (removed.length === 0) console.log('The store holds no old version.');
}
