import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import { addSourcesLeftOut } from '../quality/info-panel';
import { StackWeights } from '../quality/stack-weights';
import type { Checkout } from './checkout';

/** Per source: the weight of its frames in the samples' stacks. */
function weighSources({ threads, tables }: Profile): Float64Array {
  const { stacks, frames, funcs, sources } = tables;
  const sampled = new StackWeights(stacks.length);
  for (const thread of threads) sampled.add(thread.data.get().samples);
  const stackWeights = new Float64Array(stacks.length);
  const { rows, weight } = sampled;
  for (let row = 0; row < rows.length; row++) stackWeights[rows.stacks[row]] = weight[row];
  const weights = new Float64Array(sources.values.length);
  for (let stack = stacks.length - 1; stack >= 0; stack--) {
    const source = funcs.columns.source[frames.columns.func[stacks.frame[stack]]];
    if (source !== NONE) weights[source] += stackWeights[stack];
    if (stacks.prefix[stack] !== NONE) stackWeights[stacks.prefix[stack]] += stackWeights[stack];
  }
  return weights;
}

/** Embeds the sampled ones of `paths` (source index to path in the checkout), hottest first. */
export function embedSources(
  profile: Profile,
  paths: Map<number, string>,
  checkout: Checkout,
  maxBytes: number,
): boolean {
  const sources = profile.tables.sources.values;
  const weights = weighSources(profile);
  const sampled = [...paths]
    .filter(([index]) => weights[index] > 0)
    .sort(([a, pathA], [b, pathB]) => weights[b] - weights[a] || (pathA < pathB ? -1 : 1));

  // What an earlier run embedded counts too, or each run would add as much again.
  let room = maxBytes;
  for (const [index] of sampled) room -= Buffer.byteLength(sources[index].content ?? '');
  let changed = false;
  const leftOut: string[] = [];
  for (const [index, relative] of sampled) {
    if (sources[index].content !== null || !checkout.find(relative)) continue;
    const text = checkout.read(relative, room);
    if (text === undefined) {
      leftOut.push(relative);
      continue;
    }
    sources[index].content = text;
    room -= Buffer.byteLength(text);
    changed = true;
  }
  addSourcesLeftOut(profile, leftOut);
  return changed;
}
