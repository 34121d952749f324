// Which profiles are runs of one benchmark.
import path from 'node:path';
import { errorText, UsageError } from '../../../base';
import type { ComparisonReport, Side } from '../../report/comparison';
import { type FoundRun, inNaturalOrder } from './runs';

export type Sides<Value> = Record<Side, Value>;
export type Benchmark = Sides<FoundRun[]> & { name: string };

export const SIDES: Side[] = ['base', 'new'];

/** One side may be compressed, or still a capture, where the other is not. */
const CONTAINERS = /(\.(gz|zst|xz|json|jslb|data|trace|cpuprofile|pprof|pb))+$/i;
const PREFIX = /^profile_/;
/** Each other event of a capture is a benchmark of its own. */
const CLOCK = /^(cpu|task)-clock/;

export function parsePattern(pairBy: string): RegExp {
  try {
    return new RegExp(pairBy);
  } catch (error) {
    throw new UsageError(
      `--pair-by is no regular expression: ${errorText(error)}. Try one like 'profile_(\\w+)-'.`,
    );
  }
}

/** `named` says that each side is one file that the user named, so they belong together under any name. */
export function pairRuns(
  runs: Sides<FoundRun[]>,
  { pattern, named }: { pattern?: RegExp; named: boolean },
): { benchmarks: Benchmark[]; unpaired: ComparisonReport['unpaired'] } {
  if (named && !pattern && runs.base.length === 1 && runs.new.length === 1) {
    return { benchmarks: [{ name: fileNameOf(runs.new[0]), ...runs }], unpaired: [] };
  }
  const groups = new Map<string, Benchmark>();
  for (const side of SIDES) {
    for (const run of runs[side]) {
      const matched = pattern && nameByPattern(run.label, pattern);
      const name = matched ?? fileNameOf(run);
      const event = run.event && !CLOCK.test(run.event) ? ` (${run.event})` : '';
      // What a pattern leaves out has no partner.
      const key =
        (pattern ? (matched ?? `\0${side} ${name}`) : name.replace(PREFIX, '').replace(CONTAINERS, '')) +
        event;
      if (!groups.has(key)) groups.set(key, { name: name + event, base: [], new: [] });
      groups.get(key)![side].push(run);
    }
  }
  const all = [...groups.values()].sort((a, b) => inNaturalOrder(a.name, b.name));
  const isPaired = (group: Benchmark): boolean => group.base.length > 0 && group.new.length > 0;
  return {
    benchmarks: all.filter(isPaired),
    unpaired: all
      .filter((group) => !isPaired(group))
      .map((group) => {
        const side = group.base.length > 0 ? 'base' : 'new';
        return { side, name: group.name, runs: group[side].map(({ label }) => label) };
      }),
  };
}

/** A zip is like a folder. But Firefox's harnesses name the zip for the test, and its entries alike in every test. */
function fileNameOf({ label, file, entry }: FoundRun): string {
  const [name, zip] = [path.posix.basename(label), path.basename(file)];
  return entry && zip.startsWith('profile_') ? `${zip}/${name}` : name;
}

function nameByPattern(label: string, pattern: RegExp): string | undefined {
  const match = pattern.exec(label);
  return match ? match.slice(1).filter(Boolean).join(' ') || pattern.source : undefined;
}
