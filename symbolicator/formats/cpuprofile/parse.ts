// V8's Profiler.Profile, as `node --cpu-prof` and Chrome's DevTools save it: a call tree, and the node of each sample.
import { ProfileError } from '../../errors';
import type { ScriptFunction } from '../../interface/resolver';
import type { JsonReader } from '../../json/reader';
import { isObject, listOf } from '../../model/checks';
import { checkLimit } from '../builder/limits';

export interface CallNode extends ScriptFunction {
  id: number;
  url: string;
  parent?: number;
  children: number[];
  hitCount: number;
  /** How many of its own samples fell on each line. These lines, too, count from 0 here. */
  ticks: { line: number; ticks: number }[];
}

export interface CpuProfile {
  nodes: Map<number, CallNode>;
  samples: number[];
  /** In µs, from the sample before. They may be negative. */
  timeDeltas: number[];
}

export const damaged = (cause: string): ProfileError => new ProfileError(`it is damaged: ${cause}`);

export function parseCpuProfile(reader: JsonReader): CpuProfile {
  const profile: CpuProfile = { nodes: new Map(), samples: [], timeDeltas: [] };
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key !== 'nodes' && key !== 'samples' && key !== 'timeDeltas') {
      reader.skipValue();
      continue;
    }
    for (let more = reader.firstItem(); more; more = reader.nextItem()) {
      if (key !== 'nodes') {
        checkLimit('samples', profile[key].push(reader.readCell()));
        continue;
      }
      const node = toNode(reader.readValue());
      checkLimit('nodes', profile.nodes.set(node.id, node).size);
    }
  }
  const { samples, timeDeltas } = profile;
  if (timeDeltas.length < samples.length || !timeDeltas.every((delta) => Math.abs(delta) < 2 ** 53)) {
    throw damaged('a sample has no time');
  }
  return profile;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const isCount = (value: unknown): value is number => typeof value === 'number' && value >>> 0 === value;
const countOr = (value: unknown, otherwise: number): number => (isCount(value) ? value : otherwise);

function toNode(node: unknown): CallNode {
  if (!isObject(node) || !isCount(node.id) || !isObject(node.callFrame))
    throw damaged('a node has no id or no callFrame');
  const { functionName, url, lineNumber, columnNumber } = node.callFrame;
  return {
    id: node.id,
    name: textOf(functionName),
    url: textOf(url),
    line: countOr(lineNumber, -1),
    column: countOr(columnNumber, -1),
    parent: isCount(node.parent) ? node.parent : undefined,
    children: listOf(node.children).filter(isCount),
    hitCount: countOr(node.hitCount, 0),
    ticks: listOf(node.positionTicks)
      .filter(isObject)
      .map(({ line, ticks }) => ({ line: countOr(line, 0) - 1, ticks: countOr(ticks, 0) })),
  };
}
