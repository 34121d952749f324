// Writes `Detail`, whose type describes the format. It takes about a byte a stack.
import type { Calls, Detail } from '../interface/highlights';
import { uninitialized, zeros } from '../memory/arena';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { threadNames } from '../model/thread-names';
import type { FrameNames } from './frame-names';
import { FunctionList } from './function-list';
import { pack, PackedNumbers } from './packed-numbers';
import { quoteHotLines, sourcesWithText } from './source-lines';
import { totalsOfKeys } from './totals';
import type { Weights } from './weights';

/** A browser would take many seconds over more. */
const MOST_STACKS = 2_000_000;

const enum Use {
  none,
  caller,
  sampled,
}

export function packDetail(
  profile: Profile,
  weights: Weights,
  totals: Float64Array,
  names: FrameNames,
): Detail {
  const { stacks } = profile.tables;
  const list = new FunctionList(profile.tables, names);
  const calls = packCalls(profile, weights, totals, list);
  const ids = list.ids();
  const self = zeros(Float64Array, list.length);
  for (const thread of weights.threads) {
    if (thread.awake.unit !== weights.unit) continue;
    const { values } = thread.awake;
    for (let row = 0; row < values.length; row++) self[ids[stacks.frame[thread.stacks[row]]]] += values[row];
  }
  // Four or five digits for the whole.
  const step = weights.total > 0 ? 10 ** (Math.floor(Math.log10(weights.total)) - 4) : 1;
  const costs = new PackedNumbers(list.length * 2);
  addSteps(self, step, costs);
  addSteps(totalsOfKeys(stacks, totals, ids, list.length), step, costs);
  const { unit, total } = weights;
  return {
    version: 1,
    functions: pack(list.describe()),
    count: list.length,
    unit,
    total,
    step,
    costs: costs.pack(),
    ...(calls && { calls }),
  };
}

function addSteps(weights: Float64Array, step: number, out: PackedNumbers): void {
  for (let id = 0; id < weights.length; id++) {
    out.add(weights[id] > 0 ? Math.max(1, Math.round(weights[id] / step)) | 0 : 0);
  }
}

function packCalls(
  { tables, threads }: Profile,
  weights: Weights,
  totals: Float64Array,
  list: FunctionList,
): string | undefined {
  const { sampledLength, prefix, frame } = tables.stacks;
  const use = zeros(Uint8Array, sampledLength);
  for (const { stacks } of weights.threads) for (const stack of stacks) use[stack] = Use.sampled;
  const count = markCallers(prefix, use);
  if (count > MOST_STACKS) return undefined;

  const numbers = new PackedNumbers(count * 3);
  const place = uninitialized(Int32Array, sampledLength);
  addStacks(tables, use, list, place, numbers);
  const sourceOfFrame = sourcesWithText(tables);
  addLines(frame, tables.frames.columns.line, use, sourceOfFrame, numbers);
  const calls: Calls = {
    stacks: count,
    threads: weights.threads.flatMap(({ stacks, all, awake }, index) => {
      const names = threadNames(threads[index]);
      return stacks.length > 0 ? { ...names, stacks: stacks.map((stack) => place[stack]), all, awake } : [];
    }),
    sources: sourceOfFrame ? quoteHotLines(tables, sourceOfFrame, totals) : [],
  };
  return numbers.pack(`${JSON.stringify(calls)}\n`);
}

/** Gives the number of stacks in use. */
function markCallers(prefix: Int32Array, use: Uint8Array): number {
  let count = 0;
  for (let stack = use.length - 1; stack >= 0; stack--) {
    if (use[stack] === Use.none) continue;
    count++;
    if (prefix[stack] !== NONE && use[prefix[stack]] === Use.none) use[prefix[stack]] = Use.caller;
  }
  return count;
}

/** `place` gets each stack's index among those that are written. */
function addStacks(
  tables: Tables,
  use: Uint8Array,
  list: FunctionList,
  place: Int32Array,
  out: PackedNumbers,
): void {
  const { prefix, frame } = tables.stacks;
  const { inlineDepth } = tables.frames.columns;
  const symbolOf = uninitialized(Int32Array, use.length);
  // By the caller's symbol + 1. There are no more functions than frames.
  const lastCalled = uninitialized(Int32Array, tables.frames.length * 2 + 1).fill(NONE);
  for (let stack = 0, count = 0; stack < use.length; stack++) {
    if (use[stack] === Use.none) continue;
    const seen = list.length;
    const inlined = inlineDepth[frame[stack]] > 0 ? 1 : 0;
    const symbol = (symbolOf[stack] = list.idOf(frame[stack]) * 2 + inlined);
    const caller = prefix[stack] === NONE ? 0 : symbolOf[prefix[stack]] + 1;
    const code = lastCalled[caller] === symbol ? 0 : list.length > seen ? 1 + inlined : 3 + symbol;
    lastCalled[caller] = symbol;
    const distance = prefix[stack] === NONE ? 0 : count - place[prefix[stack]];
    out.add(code * 2 + (distance === 1 ? 0 : 1));
    if (distance !== 1) out.add(distance);
    place[stack] = count++;
  }
}

function addLines(
  frame: Int32Array,
  line: Float64Array,
  use: Uint8Array,
  sourceOfFrame: Int32Array | undefined,
  out: PackedNumbers,
): void {
  for (let stack = 0; stack < use.length; stack++) {
    if (use[stack] === Use.none) continue;
    const isWanted = use[stack] === Use.sampled || (sourceOfFrame && sourceOfFrame[frame[stack]] !== NONE);
    out.add(isWanted ? Math.max(0, line[frame[stack]] | 0) : 0);
  }
}
