// `pins bump --try`: the same profiles through the old pins and the new.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { plainText } from '../../symbolicator';
import { buildArchive, type Pins, recordArchives, writePins } from '../../toolchain';
import type { Context } from '../context';
import type { ProfileReport } from '../report/report';
import { percent, profileName, resolvedShare } from '../report/summary';
import { run } from '../run';
import type { RunOptions } from '../run-options';
import { withWorkDir } from '../system/work-dir';
import { UsageError } from '../usage-error';
import { PACKAGE_ROOT } from './package-files';

interface Outcome {
  status: ProfileReport['status'] | 'skipped';
  findings: string[];
  resolved?: number;
  /** Of the file that was written. */
  sha256?: string;
}

export interface Trial {
  profile: string;
  before: Outcome;
  after: Outcome;
  change: 'same' | 'different' | 'better' | 'worse';
}

type Options = Pick<RunOptions, 'paths' | 'symbols' | 'samply'>;

const WORST_FIRST: Outcome['status'][] = ['skipped', 'failed', 'unsymbolicated', 'partial', 'symbolicated'];
const SKIPPED: Outcome = { status: 'skipped', findings: [] };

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
    return names.map((name) => compare(name, before.get(name) ?? SKIPPED, after.get(name) ?? SKIPPED));
  });
}

/** The bundle in dist/ may be older than the source that is being pinned. */
async function withFreshBuild(pins: Pins, dir: string, context: Context): Promise<Pins> {
  const out = path.join(dir, 'archives');
  const quiet = { ...context, log: { info: (): void => {}, warn: (): void => {} } };
  await buildArchive('symbolicator', pins, { out, packageRoot: PACKAGE_ROOT }, quiet);
  return (await recordArchives(pins, out, [out], quiet)).pins;
}

async function outcomeOf(profile: ProfileReport, out: string): Promise<Outcome> {
  const outcome = { status: profile.status, findings: profile.findings.map(({ code }) => code) };
  if (profile.status === 'failed') return outcome;
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path.join(out, profile.output))) hash.update(chunk);
  return { ...outcome, resolved: resolvedShare(profile), sha256: hash.digest('hex') };
}

function compare(profile: string, before: Outcome, after: Outcome): Trial {
  const gain = WORST_FIRST.indexOf(after.status) - WORST_FIRST.indexOf(before.status);
  if (gain !== 0) return { profile, before, after, change: gain > 0 ? 'better' : 'worse' };
  return {
    profile,
    before,
    after,
    change: JSON.stringify(before) === JSON.stringify(after) ? 'same' : 'different',
  };
}

/** Markdown. */
export function describeTrial(trials: Trial[]): string {
  const describe = ({ status, findings, resolved }: Outcome): string =>
    [status, ...findings, ...(resolved === undefined ? [] : [`${percent(resolved)} resolved`])].join(', ');
  const rows = trials.map(({ profile, before, after, change }) => {
    const name = plainText(profile).replace(/[|`]/g, '_');
    return `| \`${name}\` | ${describe(before)} | ${describe(after)} | ${change} |`;
  });
  return ['| Profile | Before | After | Result |', '|---|---|---|---|', ...rows].join('\n');
}
