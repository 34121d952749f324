import type { Library } from '../result';
import { NONE } from './row-table';
import type { Frame, Func, Source, Tables } from './tables';

interface Rows<Column extends string> {
  length: number;
  columns: Record<Column, ArrayLike<number>>;
}

/** Tables to copy from: a profile's own, or those of a processed file once they are checked. */
export interface TablesView {
  strings: { values: string[] };
  libs: { values: Library[] };
  sources: { values: Source[] };
  sourceLocations: Rows<'source' | 'line' | 'column'>;
  resources: Rows<'name' | 'host' | 'type'>;
  nativeSymbols: Rows<'libIndex' | 'address' | 'name' | 'functionSize'>;
  funcs: Rows<keyof Func>;
  frames: Rows<keyof Frame>;
  stacks: { length: number; prefix: ArrayLike<number>; frame: ArrayLike<number> };
}

export type IndexMap = (index: number) => number;

const NOT_COPIED = -2;

/** Calls `compute` at most once for each index. NONE maps to NONE. */
export function memoized(length: number, compute: IndexMap): IndexMap {
  const known = new Int32Array(length).fill(NOT_COPIED);
  return (index) => {
    if (index === NONE) return NONE;
    if (known[index] === NOT_COPIED) known[index] = compute(index);
    return known[index];
  };
}

/**
 * Maps indexes of one set of tables to another, copying each row when it is first asked for.
 * So unused rows are left behind, and the new order depends on the order of use alone.
 */
export class TableCopier {
  readonly string: IndexMap;
  readonly lib: IndexMap;
  readonly resource: IndexMap;
  readonly frame: IndexMap;
  /** May give the new frames, outermost first, that take the place of an old one. */
  expandFrame: (frame: number) => number[] | undefined = () => undefined;
  private readonly copiedStacks: Int32Array;

  constructor(
    private readonly from: TablesView,
    private readonly to: Tables,
  ) {
    const string = memoized(from.strings.values.length, (i) => to.strings.intern(from.strings.values[i]));
    const lib = memoized(from.libs.values.length, (i) => to.libs.intern(from.libs.values[i]));
    const source = memoized(from.sources.values.length, (i) => to.sources.intern(from.sources.values[i]));
    const originalLocation = rowCopier(from.sourceLocations, to.sourceLocations, { source });
    const resource = rowCopier(from.resources, to.resources, { name: string, host: string });
    const nativeSymbol = rowCopier(from.nativeSymbols, to.nativeSymbols, { libIndex: lib, name: string });
    const func = rowCopier(from.funcs, to.funcs, { name: string, resource, source, originalLocation });
    this.string = string;
    this.lib = lib;
    this.resource = resource;
    this.frame = rowCopier(from.frames, to.frames, { lib, nativeSymbol, func, originalLocation });
    this.copiedStacks = new Int32Array(from.stacks.length).fill(NOT_COPIED);
  }

  readonly stack: IndexMap = (index) => {
    const { copiedStacks, from, to } = this;
    if (index !== NONE && copiedStacks[index] !== NOT_COPIED) return copiedStacks[index];
    // No recursion: a stack can be deeper than ours.
    const pending: number[] = [];
    let old = index;
    for (; old !== NONE && copiedStacks[old] === NOT_COPIED; old = from.stacks.prefix[old]) pending.push(old);
    let stack = old === NONE ? NONE : copiedStacks[old];
    for (let i = pending.length - 1; i >= 0; i--) {
      const frame = from.stacks.frame[pending[i]];
      const expansion = this.expandFrame(frame);
      if (expansion) for (const part of expansion) stack = to.stacks.intern(stack, part);
      else stack = to.stacks.intern(stack, this.frame(frame));
      copiedStacks[pending[i]] = stack;
    }
    return stack;
  };
}

function rowCopier<Column extends string>(
  from: Rows<Column>,
  to: { intern(row: Record<Column, number>): number },
  references: Partial<Record<Column, IndexMap>>,
): IndexMap {
  const names = Object.keys(from.columns) as Column[];
  const referenceNames = Object.keys(references) as Column[];
  return memoized(from.length, (index) => {
    const row = {} as Record<Column, number>;
    for (const name of names) row[name] = from.columns[name][index];
    for (const name of referenceNames) row[name] = references[name]!(row[name]);
    return to.intern(row);
  });
}
