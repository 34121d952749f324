import { totalsOfStacks } from '../../highlights/totals';
import type { Costs, CostTree, ThreadChoice } from '../../interface/costs';
import type { Profile } from '../../model/profile';
import type { Tables } from '../../model/tables';
import { FunctionList } from './function-list';
import { timeStacks } from './time';
import { callerTree, callTree } from './trees';

/** Of the run's time. Less than this explains nothing, and is left out of the trees and lines. */
const LEAST_SHARE = { call: 0.0005, caller: 0.0001, explained: 0.0005 };

/** All that a comparison needs of one run. The result owns its memory. */
export function measureCosts(profile: Profile, choice: ThreadChoice): Costs {
  const { tables } = profile;
  const { stacks, frames } = tables;
  const { ofStack, ...time } = timeStacks(profile, choice);
  const functions = new FunctionList(tables);
  const sampled: number[] = [];
  const [selfMs, inlinedMs]: number[][] = [[], []];
  for (let stack = 0; stack < ofStack.length; stack++) {
    if (ofStack[stack] === 0) continue;
    const frame = stacks.frame[stack];
    const func = functions.ofFrame(frame);
    sampled.push(stack);
    selfMs[func] = (selfMs[func] ?? 0) + ofStack[stack];
    inlinedMs[func] = (inlinedMs[func] ?? 0) + (frames.columns.inlineDepth[frame] > 0 ? ofStack[stack] : 0);
  }

  const total = selfMs.reduce((sum, ms) => sum + ms, 0);
  const explained = sampled.filter(
    (stack) => selfMs[functions.ofFrame(stacks.frame[stack])] >= total * LEAST_SHARE.explained,
  );
  const callers = callerTree(stacks, explained, ofStack, functions, total * LEAST_SHARE.caller);
  const calls = callTree(stacks, totalsOfStacks(stacks.prefix, ofStack), functions, total * LEAST_SHARE.call);

  // The functions that have self time were numbered first. Of the others, only those in a tree are kept.
  const kept = new Map(selfMs.map((_, func) => [func, func]));
  const renumber = (tree: CostTree): CostTree => ({
    ...tree,
    func: tree.func.map((func) => kept.get(func) ?? kept.set(func, kept.size).size - 1),
  });
  return {
    ...time,
    startTime: Number(profile.meta.startTime) || 0,
    selfMs: Float64Array.from(selfMs),
    inlinedMs: Float64Array.from(inlinedMs),
    lines: timeLines(tables, explained, ofStack, functions),
    callers: renumber(callers),
    calls: renumber(calls),
    functions: Array.from(kept.keys(), (func) => functions.list.values[func]),
  };
}

function timeLines(
  tables: Tables,
  stacks: number[],
  ms: Float64Array,
  functions: FunctionList,
): Costs['lines'] {
  const { frames, funcs, sources } = tables;
  const lines = new Map<string, Costs['lines'][number]>();
  for (const stack of stacks) {
    const frame = tables.stacks.frame[stack];
    const [func, line] = [functions.ofFrame(frame), frames.columns.line[frame]];
    const source = funcs.columns.source[frames.columns.func[frame]];
    const file = sources.values[source]?.filename;
    if (!file || line <= 0) continue;
    const key = `${func} ${source} ${line}`;
    const known = lines.get(key) ?? { func, file: file.slice(0, 1000), line, ms: 0 };
    known.ms += ms[stack];
    lines.set(key, known);
  }
  return [...lines.values()];
}
