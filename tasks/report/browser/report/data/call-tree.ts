import type { FlameNode } from '../../shared/flame-layout';
import type { Sample, Samples } from './calls';
import type { Func } from './functions';

/** Joins the samples that reach a function by the same way. Its children are made when first asked for. */
export class CallNode implements FlameNode {
  value = 0;
  private readonly samples: Sample[] = [];
  private known?: this[];

  private constructor(
    private readonly of: Samples,
    private readonly isInverted: boolean,
    private readonly depth: number,
    readonly name: string,
    readonly kind?: string,
    readonly func?: Func,
  ) {}

  /** Inverted, the root's children are the functions that ran, and theirs are their callers. */
  static root(of: Samples, isInverted: boolean, name: string): CallNode {
    const root = new CallNode(of, isInverted, 0, name);
    for (const sample of of.samples) root.samples.push(sample);
    root.value = of.total;
    return root;
  }

  get children(): this[] {
    if (this.known) return this.known;
    const { of, isInverted, depth } = this;
    const nodes = new Map<Func, CallNode>();
    for (const sample of this.samples) {
      if (depth >= sample.path.length) continue;
      const symbol = this.symbolAt(sample, depth);
      const func = of.profile.functions[symbol >> 1];
      const kind = symbol & 1 && func.kind === 'native' ? 'inline' : func.kind;
      const node = nodes.get(func) ?? new CallNode(of, isInverted, depth + 1, func.name, kind, func);
      nodes.set(func, node);
      node.samples.push(sample);
      node.value += sample.weight;
    }
    return (this.known = [...nodes.values()].sort((a, b) => b.value - a.value) as this[]);
  }

  /** Of a root: the way down to a node of a function that `isWanted`. It is the one that `via` names, or else the widest. */
  find(isWanted: (func: Func) => boolean, via?: string): CallNode[] {
    const { functions } = this.of.profile;
    const wanted = functions.map(isWanted);
    const hashes = functions.map(hashOf);
    const found = new Map<number, { sample: Sample; depth: number; weight: number }>();
    for (const sample of this.samples) {
      for (let depth = 0, hash = 0; depth < sample.path.length; depth++) {
        const id = this.symbolAt(sample, depth) >> 1;
        hash = mix(hash, hashes[id]);
        if (!wanted[id]) continue;
        const place = found.get(hash) ?? { sample, depth, weight: 0 };
        place.weight += sample.weight;
        found.set(hash, place);
      }
    }
    const place =
      found.get(parseInt(via ?? '', 36)) ?? [...found.values()].sort((a, b) => b.weight - a.weight)[0];
    const way: CallNode[] = [];
    for (let depth = 0; place && depth <= place.depth; depth++) {
      const func = functions[this.symbolAt(place.sample, depth) >> 1];
      way.push((way.at(-1) ?? this).children.find((child) => child.func === func)!);
    }
    return way;
  }

  private symbolAt({ path }: Sample, depth: number): number {
    return this.of.profile.symbol[path[this.isInverted ? path.length - 1 - depth : depth]];
  }
}

/** A short name for a way down the tree. It is made of its functions' names, so it holds in any report. */
export const viaOf = (way: CallNode[]): string =>
  way.reduce((hash, { func }) => mix(hash, hashOf(func!)), 0).toString(36);

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 1;
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

function hashOf({ key }: Func): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = mix(hash, key.charCodeAt(at));
  return hash;
}
