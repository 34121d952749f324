// Runs that would give a wrong answer give none. Each reason names the run, the cause and the next step.
import type { Costs, Run } from '../interface/costs';
import { sum } from './stats/basics';

/** Of a run's time. A library with less can't sway the result by much. */
const LEAST_SHARE = 0.01;
const LEAST_SAMPLES = 20;

export function findSpoiler(runs: Run[]): string | undefined {
  for (const { label, costs, findings } of runs) {
    const error = findings.find(({ severity }) => severity === 'error');
    if (error || !costs) return `${label} can't be compared. ${(error ?? findings[0])?.message ?? ''}`.trim();
    if (costs.fault) return `${label} ${costs.fault}`;
  }
  const [first] = runs;
  const other = runs.find(({ costs }) => costs!.measure !== first.costs!.measure);
  if (other) {
    return `${first.label} measures ${first.costs!.measure}, but ${other.label} measures ${other.costs!.measure}. Record both sides in the same way.`;
  }
  return findUnevenSymbols(runs);
}

/** A library's self time. */
interface Symbols {
  named: number;
  nameless: number;
  /** With a source line. */
  located: number;
}

function findUnevenSymbols(runs: Run[]): string | undefined {
  const all = runs.map(({ label, costs }) => ({ label, ...symbolsOf(costs!) }));
  const rich = all.find(({ total }) => total.nameless < total.named);
  const bare = all.find(({ total, leastMs }) => total.named < leastMs && total.named <= total.nameless);
  if (bare && rich)
    return `${bare.label} has no symbols, but ${rich.label} has. Give --symbols for both builds.`;

  for (const library of new Set(all.flatMap(({ libraries }) => [...libraries.keys()]))) {
    const known = all.flatMap(({ label, libraries, leastMs }) => {
      const own = libraries.get(library);
      const ms = own ? own.named + own.nameless : 0;
      return own && library && ms >= leastMs
        ? [{ label, named: own.named / ms, located: own.located / ms }]
        : [];
    });
    for (const [kind, words] of [
      ['named', 'symbols'],
      ['located', 'debug information'],
    ] as const) {
      const [has, lacks] = [known.find((run) => run[kind] > 0.8), known.find((run) => run[kind] < 0.2)];
      if (has && lacks && (kind === 'named' || lacks.located === 0)) {
        return `${lacks.label} lacks the ${words} of ${library}, but ${has.label} does not. Give --symbols for both builds.`;
      }
    }
  }
  return undefined;
}

function symbolsOf(costs: Costs): { libraries: Map<string, Symbols>; total: Symbols; leastMs: number } {
  const { functions, selfMs, lines, sampleMs } = costs;
  const libraries = new Map<string, Symbols>();
  const total = { named: 0, nameless: 0, located: 0 };
  const add = (func: number, kind: keyof Symbols, ms: number): void => {
    const { library } = functions[func];
    if (!libraries.has(library)) libraries.set(library, { named: 0, nameless: 0, located: 0 });
    libraries.get(library)![kind] += ms;
    total[kind] += ms;
  };
  selfMs.forEach((ms, func) => add(func, functions[func].name ? 'named' : 'nameless', ms));
  for (const { func, ms } of lines) add(func, 'located', ms);
  return { libraries, total, leastMs: Math.max(sum([...selfMs]) * LEAST_SHARE, sampleMs * LEAST_SAMPLES) };
}
