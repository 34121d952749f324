// `pins bump --try`: the same profiles through the old pins and the new.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type Context, UsageError, withWorkDir } from '../../../base';
import {
  buildArchive,
  copyLocalInputs,
  findTool,
  pinOf,
  type Pins,
  recordArchives,
  writePins,
} from '../../../toolchain';
import { profileName } from '../../report/summary';
import type { ToolOptions } from '../../tools/options';
import { pinPathsOf } from '../../tools/pins';
import { run } from '../run';
import type { RunOptions } from '../run-options';
import { compare, type Outcome, outcomeOf, type Trial } from './trial-outcome';

type Options = Pick<RunOptions, 'paths' | 'symbols' | 'samply' | 'pins'>;

export async function tryBump(
  tool: string,
  [old, next]: Pins[],
  options: Options,
  context: Context,
): Promise<Trial[]> {
  if (tool === 'dump_syms')
    throw new UsageError('No run uses dump_syms, so --try would show nothing. Leave it out.');
  // Nothing may stand in for the tool on trial.
  const samply = tool === 'samply' ? undefined : options.samply || context.env.PROFSYM_SAMPLY;
  const env = { ...context.env, MOZ_FETCHES_DIR: undefined, PROFSYM_SAMPLY: samply };
  const { paths, symbols } = options;

  return withWorkDir(async (dir) => {
    const outcomes = async (name: string, pins: Pins): Promise<Map<string, Outcome>> => {
      context.log.info(`Trying ${tool} ${pins.tools[tool]?.version ?? "from profsym's package"}.`);
      const [home, out] = [path.join(dir, `${name}-pins`), path.join(dir, name)];
      const file = path.join(home, 'pins.json');
      await mkdir(home);
      await copyLocalInputs(pins, pinPathsOf(options), home);
      await writePins(file, pins);
      const engine = await engineFor(tool, pins, options, { ...context, env });
      const { report } = await run({ paths, symbols, out, pins: file, ...engine }, { ...context, env });
      const found = new Map<string, Outcome>();
      for (const profile of report.profiles) found.set(profileName(profile), await outcomeOf(profile, out));
      return found;
    };
    const before = await outcomes('before', old);
    const after = await outcomes(
      'after',
      tool === 'symbolicator' ? await withFreshBuild(next, dir, context) : next,
    );
    const names = [...new Set([...before.keys(), ...after.keys()])];
    if (names.length === 0) throw new UsageError(`--try found no profile in ${paths?.join(', ')}.`);
    return names.map((name) => compare(name, before.get(name), after.get(name)));
  });
}

/** The flags that make the tool on trial look up the names. */
async function engineFor(tool: string, pins: Pins, options: Options, context: Context): Promise<ToolOptions> {
  if (tool !== 'samply') return tool === 'samply-wasm' ? { lookups: 'embedded' } : {};
  // Unnamed, it would give way to the samply that matches the module, or to the makers', which has no patches.
  const tools = { samply: { ...pinOf(pins, tool), upstream: undefined } };
  const built = await findTool(tool, { ...pins, tools }, { pinPaths: pinPathsOf(options) }, context);
  return { lookups: 'native', samply: built.path };
}

/** The bundle in dist/ may be older than the source that is being pinned. */
async function withFreshBuild(pins: Pins, dir: string, context: Context): Promise<Pins> {
  const out = path.join(dir, 'archives');
  const quiet = { ...context, log: { info: (): void => {}, warn: (): void => {} } };
  await buildArchive('symbolicator', pins, { out, pinPaths: pinPathsOf({}) }, quiet);
  return (await recordArchives(pins, out, [out], quiet)).pins;
}
