// An engine exits 0 and stamps `symbolicated: true` whatever happened, so nothing that it says is believed.
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Log } from '../../../base';
import { asJslb, type ProfileResult, type Thresholds } from '../../../symbolicator';
import type { RunSymbolicator, WritingJob } from '../job';
import { checkUnknownFormat } from './check-unknown-format';
import type { ServedSymbols } from './served-symbols';

export interface Checker {
  served: ServedSymbols;
  run: RunSymbolicator;
  thresholds?: Partial<Thresholds>;
  log: Log;
}

export function isUnsupported({ findings }: ProfileResult): boolean {
  return findings.some(({ code }) => code === 'unsupported-format');
}

/** Writes the engine's result, with our verdict in it if we can read it. A string is why it is refused. */
export async function checkResult(
  job: WritingJob,
  result: string,
  before: ProfileResult,
  checker: Checker,
): Promise<ProfileResult | string> {
  const { output } = job;
  const after = await checker.run(
    {
      ...job,
      input: result,
      output: { ...output, container: before.format?.container, onlyIfImproved: false },
    },
    checker.served.statusOnly,
  );
  if (isUnsupported(after)) return passOnUnread(job, result, before, checker);
  if (after.findings.some(({ code }) => code === 'unreadable'))
    return 'wrote a result that is no complete profile';
  if (before.quality && after.quality && before.quality.samples !== after.quality.samples) {
    return `turned ${before.quality.samples} samples into ${after.quality.samples}`;
  }
  const gain = unresolvedWeight(before) - unresolvedWeight(after);
  if (before.quality && after.written && (gain < 0 || (gain === 0 && output.onlyIfImproved))) return before;
  return { ...after, format: before.format };
}

/** For a result whose format is beyond us. */
async function passOnUnread(
  job: WritingJob,
  result: string,
  before: ProfileResult,
  { served, run, thresholds, log }: Checker,
): Promise<ProfileResult | string> {
  const { name, input, output } = job;
  const checked = await checkUnknownFormat({ input, result }, served, thresholds);
  if (typeof checked === 'string') return checked;
  const written = checked.improved || !output.onlyIfImproved;
  if (written) {
    const content = before.format?.container === 'jslb' ? asJslb(checked.text) : checked.text;
    await writeFile(output.path, output.gzip ? await promisify(gzip)(content) : content);
  }
  // The input, with the same symbols, has the same verdict.
  if (before.quality) return { ...(await run({ ...job, output: undefined }, served.lookUp)), written };
  log.info(`${name} is in a format beyond profsym: its names were checked, but not its stacks.`);
  return { ...checked.result, format: before.format, written };
}

/** Falls as a profile gains names. It only serves to compare two states of one profile. */
function unresolvedWeight({ status, quality }: ProfileResult): number {
  if (!quality) return 0;
  const { asleep, noSymbol, unresolvedLeaf, unresolvedProgram, unresolvedSystem } = quality.shares;
  const unresolved = noSymbol + unresolvedLeaf + unresolvedProgram + unresolvedSystem;
  return Number(status === 'unsymbolicated') + (1 - asleep) * unresolved;
}
