import type { Library } from '../interface/library';
import { uninitialized } from '../memory/arena';
import { IndexMap, interning } from './index-map';
import { NONE, type RowTable } from './row-table';
import type { Frame, Func, Source, Tables } from './tables';

interface Rows<Column extends string> {
  length: number;
  columns: Record<Column, Float64Array>;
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
  stacks: { length: number; prefix: Int32Array; frame: Int32Array };
}

export interface FrameExpander {
  /** Is asked once for each frame. May add the frames that take its place to `parts`, outermost first. */
  expand(frame: number, parts: number[]): void;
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
  readonly stack: IndexMap;
  expander?: FrameExpander;
  /** Scratch space: the stacks that wait for their callers to be copied. */
  private readonly pending: Int32Array;
  /** What each old frame became is in `parts`, from its `firstPart` up to a NONE. */
  private readonly firstPart: IndexMap;
  private readonly parts: number[] = [];

  constructor(
    private readonly from: TablesView,
    private readonly to: Tables,
  ) {
    const string = interning(from.strings.values, to.strings);
    const lib = interning(from.libs.values, to.libs);
    const source = interning(from.sources.values, to.sources);
    const originalLocation = rowCopier(from.sourceLocations, to.sourceLocations, { source });
    const resource = rowCopier(from.resources, to.resources, { name: string, host: string });
    const nativeSymbol = rowCopier(from.nativeSymbols, to.nativeSymbols, { libIndex: lib, name: string });
    const func = rowCopier(from.funcs, to.funcs, { name: string, resource, source, originalLocation });
    this.string = string;
    this.lib = lib;
    this.resource = resource;
    this.frame = rowCopier(from.frames, to.frames, { lib, nativeSymbol, func, originalLocation });
    this.stack = new IndexMap(from.stacks.length, this.copyStack.bind(this));
    this.pending = uninitialized(Int32Array, from.stacks.length);
    this.firstPart = new IndexMap(from.frames.length, this.copyFrame.bind(this));
  }

  /** Uses no recursion: a stack can be deeper than ours. */
  private copyStack(index: number): number {
    const { stack: copied, pending, firstPart, parts } = this;
    const { prefix, frame } = this.from.stacks;
    const { stacks } = this.to;
    let count = 0;
    let old = index;
    for (; !copied.has(old); old = prefix[old]) pending[count++] = old;
    let stack = copied.get(old);
    while (count > 0) {
      old = pending[--count];
      for (let part = firstPart.get(frame[old]); parts[part] !== NONE; part++)
        stack = stacks.intern(stack, parts[part]);
      copied.set(old, stack);
    }
    return stack;
  }

  private copyFrame(frame: number): number {
    const { parts } = this;
    const first = parts.length;
    this.expander?.expand(frame, parts);
    if (parts.length === first) parts.push(this.frame.get(frame));
    parts.push(NONE);
    return first;
  }
}

function rowCopier<Column extends string>(
  from: Rows<Column>,
  to: RowTable<Column>,
  references: Partial<Record<Column, IndexMap>>,
): IndexMap {
  const columns = to.names.map((name) => from.columns[name]);
  const maps = to.names.map((name) => references[name]);
  return new IndexMap(from.length, copyRow.bind(null, columns, maps, new Float64Array(columns.length), to));
}

function copyRow(
  columns: Float64Array[],
  maps: (IndexMap | undefined)[],
  values: Float64Array,
  to: Pick<RowTable<string>, 'internValues'>,
  index: number,
): number {
  for (let c = 0; c < columns.length; c++) {
    const map = maps[c];
    values[c] = map ? map.get(columns[c][index] | 0) : columns[c][index];
  }
  return to.internValues(values);
}
