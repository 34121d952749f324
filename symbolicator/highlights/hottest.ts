import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { type CallTree, totalsOf } from './call-tree';
import type { FrameNames } from './frame-names';
import { largest } from './largest';
import type { HotCode, HotFunction } from './types';
import { shareOf, type Weights } from './weights';

const MOST_FUNCTIONS = 10;
const MOST_INLINED = 6;
/** Of the profile, for a function; and of its function, for inlined code. Less is noise. */
const LEAST_SHARE = { function: 0.001, inlined: 0.05 };

/** A function, or a function where it was inlined, and the weight of its instructions. */
class Code {
  weight = 0;
  readonly lines = new Map<number, number>();
  readonly inlined = new Map<number, Code>();

  constructor(
    readonly key: number,
    readonly depth: number,
  ) {}

  /** All that was inlined here, each before what was inlined into it, heaviest first. */
  descendants(): Code[] {
    if (this.depth === MOST_INLINED) return [];
    const heaviestFirst = [...this.inlined.values()].sort((a, b) => b.weight - a.weight);
    return heaviestFirst.flatMap((code) => [code, ...code.descendants()]);
  }
}

/** The functions whose own instructions ran most. Inlined code counts for the function that holds it. */
export function findHottest(
  tables: Tables,
  weights: Weights,
  tree: CallTree,
  names: FrameNames,
): HotFunction[] {
  const { length, prefix, frame } = tables.stacks;
  const { inlineDepth, line } = tables.frames.columns;

  const holder = new Int32Array(length);
  const ownWeight = new Float64Array(names.keyCount);
  for (let stack = 0; stack < length; stack++) {
    holder[stack] = inlineDepth[frame[stack]] > 0 && prefix[stack] !== NONE ? holder[prefix[stack]] : stack;
    if (weights.ofStack[stack] > 0) ownWeight[names.keyOf(frame[holder[stack]])] += weights.ofStack[stack];
  }

  const keys = largest(ownWeight, MOST_FUNCTIONS).filter(
    (key) => ownWeight[key] >= weights.total * LEAST_SHARE.function,
  );
  const hot = new Map(keys.map((key) => [key, new Code(key, 0)]));
  for (let stack = 0; stack < length; stack++) {
    const weight = weights.ofStack[stack];
    let code = weight > 0 ? hot.get(names.keyOf(frame[holder[stack]])) : undefined;
    if (!code) continue;
    const frames = [frame[stack]];
    for (let at = stack; at !== holder[stack];) frames.push(frame[(at = prefix[at])]);
    for (let i = frames.length - 1; ; i--) {
      const number = line[frames[i]];
      code.weight += weight;
      if (number > 0) code.lines.set(number, (code.lines.get(number) ?? 0) + weight);
      if (i === 0) break;
      const key = names.keyOf(frames[i - 1]);
      const inner: Code = code.inlined.get(key) ?? new Code(key, code.depth + 1);
      code.inlined.set(key, inner);
      code = inner;
    }
  }

  const describe = ({ key, lines, weight }: Code): HotCode => {
    const file = names.fileOf(key);
    const [hottestLine] = [...lines].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return {
      name: names.describe(key).name,
      ...(file && { file, ...(hottestLine && { line: hottestLine[0] }) }),
      share: shareOf(weight, weights.total),
    };
  };
  const totals = totalsOf(tree, keys, names.keyCount);
  return [...hot.values()].map((code, index) => ({
    ...names.describe(code.key),
    ...describe(code),
    total: shareOf(totals[index], weights.total),
    inlined: heaviestInlined(code).map((inner) => ({ ...describe(inner), depth: inner.depth })),
  }));
}

/** Keeps their order. None outweighs the code that holds it, which comes first, so none loses its holder. */
function heaviestInlined(holder: Code): Code[] {
  const codes = holder.descendants().filter(({ weight }) => weight >= holder.weight * LEAST_SHARE.inlined);
  const kept = new Set(codes.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_INLINED));
  return codes.filter((code) => kept.has(code));
}
