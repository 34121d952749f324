// `pins bump --try`: the same profiles through the old pins and the new.
import path from 'node:path';
import { buildArchive, type Pins, recordArchives, writePins } from '../../toolchain';
import type { Context } from '../context';
import { profileName } from '../report/summary';
import { run } from '../run';
import type { RunOptions } from '../run-options';
import { withWorkDir } from '../system/work-dir';
import { UsageError } from '../usage-error';
import { placesOf } from './pins';
import { compare, type Outcome, outcomeOf, type Trial } from './trial-outcome';

type Options = Pick<RunOptions, 'paths' | 'symbols' | 'samply'>;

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
      context.log.info(`Trying ${tool} ${pins.tools[tool].version}.`);
      const [file, out] = [path.join(dir, `${name}.json`), path.join(dir, name)];
      await writePins(file, pins);
      const { report } = await run({ paths, symbols, out, pins: file }, { ...context, env });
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

/** The bundle in dist/ may be older than the source that is being pinned. */
async function withFreshBuild(pins: Pins, dir: string, context: Context): Promise<Pins> {
  const out = path.join(dir, 'archives');
  const quiet = { ...context, log: { info: (): void => {}, warn: (): void => {} } };
  await buildArchive('symbolicator', pins, { out, places: placesOf({}) }, quiet);
  return (await recordArchives(pins, out, [out], quiet)).pins;
}
