import * as z from 'zod/mini';
import { UsageError } from '../../../base';
import { DEFAULT_THRESHOLDS } from '../../../symbolicator';
import type { DiffOptions } from '../../commands/diff';
import type { RunOptions } from '../../commands/run-options';

const whole = z.int().check(z.gte(1));
const texts = z.array(z.string());

const OPTIONS = {
  paths: texts,
  symbols: texts,
  out: z.string(),
  gzip: z.boolean(),
  report: z.string(),
  failOn: z.enum(['never', 'error', 'warning']),
  jobs: whole,
  shard: z.object({ index: whole, count: whole }).check(z.refine(({ index, count }) => index <= count)),
  engine: z.string(),
  thresholds: z.partialRecord(z.enum(Object.keys(DEFAULT_THRESHOLDS)), z.number().check(z.gte(0), z.lte(1))),
  artifactUrl: z.string(),
  sourceRoot: z.string(),
  sourceRepo: z.string(),
  sourceRev: z.string(),
  embedSources: z.boolean(),
  embedLimit: z.number().check(z.gt(0)),
  keepBinaries: z.boolean(),
  keepCaptures: z.boolean(),
  pins: z.string(),
  samply: z.string(),
  lookups: z.enum(['auto', 'embedded', 'native']),
  build: z.boolean(),
  requirePinned: z.boolean(),
  since: z.object({ version: z.literal(1) }),
} satisfies Record<Exclude<keyof RunOptions, 'cache' | 'capture' | 'only'>, unknown>;

const { symbols, report, jobs, pins, samply, lookups, build, requirePinned } = OPTIONS;
const DIFF_OPTIONS = {
  ...{ symbols, report, jobs, pins, samply, lookups, build, requirePinned },
  base: texts,
  new: texts,
  failOn: z.enum(['never', 'regression']),
  pairBy: z.string(),
  process: z.string(),
  thread: z.string(),
} satisfies Record<Exclude<keyof DiffOptions, 'cache'>, unknown>;

export const checkApiOptions = (options: unknown): void => checkAgainst(OPTIONS, 'RunOptions', options);

export const checkDiffOptions = (options: unknown): void =>
  checkAgainst(DIFF_OPTIONS, 'DiffOptions', options);

/** Types don't bind a harness in plain JavaScript, where a misspelt `out` would replace its profiles in place. */
function checkAgainst(shape: Record<string, z.ZodMiniType>, type: string, options: unknown): void {
  const issue = z.partial(z.strictObject(shape)).safeParse(options).error?.issues[0];
  if (!issue) return;
  const fault =
    issue.code === 'unrecognized_keys'
      ? `There is no option ${[...issue.path, issue.keys[0]].join('.')}`
      : `The value of ${['options', ...issue.path].join('.')} is not allowed`;
  throw new UsageError(`${fault}. See ${type} in profsym's index.d.ts.`);
}
