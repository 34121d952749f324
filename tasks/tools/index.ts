import path from 'node:path';
import type { Context } from '../../base';
import {
  findPreFetched,
  findTool,
  type Pins,
  type Tool,
  type ToolCache,
  ToolchainError,
} from '../../toolchain';
import type { ToolOptions } from './options';
import { packageFile } from './package-files';
import { loadPins, withPinPaths } from './pins';
import { explicitSamply } from './samply';

export type { Tool, ToolCache };
export { loadSymbolicator } from './load-symbolicator';
export { findPatchedSamply, getNativeSamply, getPatchedSamply } from './samply';

type Options = ToolOptions & { dumpSyms?: string; engine?: string };

/** Where Firefox's tasks put the Profiler's tool, today and formerly. */
const ENGINES = [
  { name: 'profiler-node-tools', entry: 'profiler-edit.js' },
  { name: 'symbolicator-cli', entry: 'symbolicator-cli.js' },
];

/** A tool, ready to run. A path in the options or the environment stands in for the pinned one. */
export async function getTool(name: string, options: Options, context: Context): Promise<Tool> {
  return toolOf(name, await loadPins(options), options, context);
}

function toolOf(name: string, pins: Pins, options: Options, context: Context): Promise<Tool> {
  const explicit = new Map([
    ['samply', explicitSamply(options, context)],
    ['dump_syms', options.dumpSyms || context.env.PROFSYM_DUMP_SYMS],
    ['engine', options.engine],
  ]).get(name);
  const isOurs = name === 'symbolicator' && pins.tools[name]?.source.kind === 'package';
  const bundled = isOurs ? packageFile('symbolicator.js') : undefined;
  return findTool(name, pins, { ...withPinPaths(options), explicit, bundled }, context);
}

/**
 * The engine that `options.engine` names; else one that is pinned or pre-fetched. That one is a last resort
 * for a few profiles, so failing to get it is only a warning.
 */
export async function findEngine(options: Options, context: Context): Promise<Tool | undefined> {
  if (options.engine) return getTool('engine', options, context);
  const pins = await loadPins(options);
  const { tools } = pins;
  const isEngine = (name: string): boolean =>
    name === 'engine' || ENGINES.some(({ entry }) => entry === path.basename(tools[name].entry));
  try {
    const pinned = Object.keys(tools).find(isEngine);
    if (pinned) return await toolOf(pinned, pins, options, context);
    for (const engine of ENGINES) {
      const found = await findPreFetched(engine, options.requirePinned, context);
      if (found) return found;
    }
  } catch (error) {
    if (!(error instanceof ToolchainError)) throw error;
    context.log.warn(`No engine can be tried. ${error.message}`);
  }
  return undefined;
}
