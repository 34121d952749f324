import type { Profile } from '../../model/profile';
import { NONE } from '../../model/row-table';
import { Builder, type FrameDetails } from '../builder/builder';
import type { Measure } from '../builder/track';
import { type CallNode, type CpuProfile, damaged } from './parse';
import type { ScriptNames } from './scripts';

const SAMPLES: Measure = { name: 'samples', unit: 'samples' };
const THREAD = { name: 'JavaScript', pid: 0, tid: 0 };
const LABELS = new Map<string, FrameDetails['category']>([
  ['(root)', 'Other'],
  ['(program)', 'Other'],
  ['(idle)', 'Idle'],
  ['(garbage collector)', 'GC'],
]);

export function readCpuProfile(
  { nodes, samples, timeDeltas }: CpuProfile,
  scripts: Map<string, ScriptNames>,
): Profile {
  const builder = new Builder();
  const frameOf = (node: CallNode, line?: number): number =>
    builder.frame(describe(node, scripts.get(node.url), line));
  const callers = findCallers(nodes, (caller, node) => builder.stack(caller, [frameOf(node)]));
  const perScript = new Map<string, number>();
  let awake = 0;

  function add(node: CallNode | undefined, count: number, time?: number): void {
    if (!node || !callers.has(node.id)) throw damaged('a sample is in no node of the call tree');
    // V8 counts a node's samples by line, but doesn't say which sample had which.
    while (node.ticks.at(-1)?.ticks === 0) node.ticks.pop();
    const tick = time === undefined ? undefined : node.ticks.at(-1);
    if (tick) tick.ticks--;
    const stack = builder.stack(callers.get(node.id)!, [frameOf(node, tick?.line)]);
    builder.sample(THREAD, SAMPLES, stack, count, count, time);
    perScript.set(node.url, (perScript.get(node.url) ?? 0) + count);
    if (node.name !== '(idle)') awake += count;
  }

  let time = 0;
  samples.forEach((id, index) => add(nodes.get(id), 1, (time += timeDeltas[index] / 1000)));
  if (samples.length === 0)
    for (const node of nodes.values()) if (node.hitCount > 0) add(node, node.hitCount);

  // The first delta is the wait for the first sample.
  const interval = (time - timeDeltas[0] / 1000) / (samples.length - 1);
  return builder.finish({
    main: SAMPLES,
    product: 'V8 CPU profile',
    interval: interval > 0 && interval < Infinity ? interval : undefined,
    placed: [...scripts.values()].reduce((sum, { placed }) => sum + placed, 0),
    unmapped: [...scripts]
      .filter(([url, { isUnmapped }]) => isUnmapped && perScript.has(url))
      .map(([script, { fault }]) => ({ script, share: perScript.get(script)! / awake, fault })),
  });
}

/** By node: the stack that calls it. A node that no root leads to, as in a cycle, is left out. */
function findCallers(
  nodes: Map<number, CallNode>,
  call: (caller: number, node: CallNode) => number,
): Map<number, number> {
  for (const { id, parent } of nodes.values()) if (parent !== undefined) nodes.get(parent)?.children.push(id);
  const called = new Set([...nodes.values()].flatMap(({ children }) => children));
  const callers = new Map([...nodes.keys()].filter((id) => !called.has(id)).map((id) => [id, NONE]));
  // A Map's loop also meets what is added on the way.
  for (const [id, caller] of callers) {
    const node = nodes.get(id)!;
    const stack = node.name === '(root)' && caller === NONE ? NONE : call(caller, node);
    for (const child of node.children) if (nodes.has(child) && !callers.has(child)) callers.set(child, stack);
  }
  return callers;
}

/** A frame is at its sampled line where that is known, and else at its function's first. */
function describe(node: CallNode, script: ScriptNames | undefined, sampledLine?: number): FrameDetails {
  const label = node.url === '' ? LABELS.get(node.name) : undefined;
  if (label) return { name: node.name, category: label };
  const original = script?.functionAt(node);
  const { name, file, line, column } = original ?? { ...node, file: pathOf(node.url) };
  const sampled =
    sampledLine === undefined ? null : original ? script!.lineAt(sampledLine) : { file, line: sampledLine };
  const from1 = (number: number): number | undefined => (number < 0 ? undefined : number + 1);
  return {
    name: name || '(anonymous)',
    category: 'JavaScript',
    file,
    line: from1(sampled?.file === file && sampled.line >= line ? sampled.line : line),
    startLine: from1(line),
    startColumn: from1(column),
  };
}

/** A path, unlike a file: URL, can be found in a checkout. */
function pathOf(url: string): string {
  try {
    return url.startsWith('file:///')
      ? decodeURIComponent(url.slice(7)).replace(/^\/(?=[A-Za-z]:)/, '')
      : url;
  } catch {
    return url;
  }
}
