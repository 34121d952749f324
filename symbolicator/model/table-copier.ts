import type { Library } from '../interface/library';
import { uninitialized } from '../memory/arena';
import type { Extras, TableName } from './extras';
import { IndexMap, interning } from './index-map';
import type { KeyedList } from './keyed-list';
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
  extras: Pick<Extras, 'tables' | 'keepsOrder'>;
}

export interface FrameExpander {
  /** Is asked once for each frame. May add the frames that take its place to `parts`, outermost first. */
  expand(frame: number, parts: number[]): void;
}

/**
 * Maps indexes of one set of tables to another, copying each row when it is first asked for.
 * So unused rows are left behind, and the new order depends on the order of use alone.
 * Only where the tables have extras are the rows below the frames all copied at once, in their order.
 */
export class TableCopier {
  readonly string: IndexMap;
  readonly lib: IndexMap;
  readonly resource: IndexMap;
  readonly frame: IndexMap;
  stack: IndexMap;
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
    for (const [name, table] of Object.entries(from.extras.tables))
      to.extras.addColumns(name as TableName, table);
    to.extras.keepsOrder ||= from.extras.keepsOrder;
    const string = this.listCopier(from.strings.values, to.strings);
    const lib = this.listCopier(from.libs.values, to.libs, 'libs');
    const source = this.listCopier(from.sources.values, to.sources, 'sources');
    const originalLocation = this.rowCopier('sourceLocationTable', from.sourceLocations, to.sourceLocations, {
      source,
    });
    const resource = this.rowCopier('resourceTable', from.resources, to.resources, {
      name: string,
      host: string,
    });
    const nativeSymbol = this.rowCopier('nativeSymbols', from.nativeSymbols, to.nativeSymbols, {
      libIndex: lib,
      name: string,
    });
    const func = this.rowCopier('funcTable', from.funcs, to.funcs, {
      name: string,
      resource,
      source,
      originalLocation,
    });
    this.string = string;
    this.lib = lib;
    this.resource = resource;
    this.frame = this.rowCopier('frameTable', from.frames, to.frames, {
      lib,
      nativeSymbol,
      func,
      originalLocation,
    });
    this.stack = new IndexMap(from.stacks.length, this.copyStack.bind(this));
    this.pending = uninitialized(Int32Array, from.stacks.length);
    this.firstPart = new IndexMap(from.frames.length, this.copyFrame.bind(this));
  }

  /** Moves all stacks at once to tables that have none, each to its own index. It uses up those of `from`. */
  takeStacks(): void {
    const { stacks, extras } = this.from;
    if (extras.tables.stackTable) return;
    const { length, prefix, frame } = stacks;
    for (let stack = 0; stack < length; stack++) frame[stack] = this.parts[this.firstPart.get(frame[stack])];
    this.to.stacks.take(prefix, frame);
    this.stack = new IndexMap(length, Number);
  }

  /** Uses no recursion: a stack can be deeper than ours. */
  private copyStack(index: number): number {
    const { stack: copied, pending, firstPart, parts } = this;
    const { prefix, frame } = this.from.stacks;
    const { stacks } = this.to;
    const cells = this.from.extras.tables.stackTable?.rows;
    let count = 0;
    let old = index;
    for (; !copied.has(old); old = prefix[old]) pending[count++] = old;
    let stack = copied.get(old);
    while (count > 0) {
      old = pending[--count];
      for (let part = firstPart.get(frame[old]); parts[part] !== NONE; part++) {
        stack = stacks.intern(stack, parts[part]);
        if (cells) this.to.extras.setRow('stackTable', stack, cells[old]);
      }
      copied.set(old, stack);
    }
    return stack;
  }

  private copyFrame(frame: number): number {
    const { parts } = this;
    const first = parts.length;
    this.expander?.expand(frame, parts);
    if (parts.length === first) parts.push(this.frame.get(frame));
    if (this.from.extras.keepsOrder) this.passOnExtras(frame, first);
    parts.push(NONE);
    return first;
  }

  /** To the frames that took the place of `frame`, and to those of their functions that are new. */
  private passOnExtras(frame: number, firstPart: number): void {
    const { from, to, parts } = this;
    const { frameTable, funcTable } = from.extras.tables;
    const ofFunc = funcTable?.rows[from.frames.columns.func[frame]];
    for (let part = firstPart; part < parts.length; part++) {
      if (frameTable) parts[part] = to.frameWith(parts[part], frameTable.rows[frame]);
      const func = to.frames.columns.func[parts[part]];
      if (ofFunc && func >= from.funcs.length) to.extras.tables.funcTable!.rows[func] ??= ofFunc;
    }
  }

  private listCopier<Value>(values: Value[], to: KeyedList<Value>, name?: 'libs' | 'sources'): IndexMap {
    const map = interning(values, to);
    const { keepsOrder, tables } = this.from.extras;
    if (!keepsOrder) return map;
    // Before format 60 each thread is copied on its own, and they share these lists.
    const isFirst = to.values.length === 0;
    values.forEach((value, index) => {
      const place = isFirst ? to.append(value) : map.get(index);
      // Equal strings, and one library listed twice, must still give one index.
      if (name === 'sources') map.set(index, place);
      if (name && isFirst) this.to.extras.setRow(name, place, tables[name]?.rows[index]);
    });
    return map;
  }

  private rowCopier<Column extends string>(
    name: TableName,
    from: Rows<Column>,
    to: RowTable<Column>,
    references: Partial<Record<Column, IndexMap>>,
  ): IndexMap {
    const columns = to.names.map((column) => from.columns[column]);
    const maps = to.names.map((column) => references[column]);
    const { keepsOrder, tables } = this.from.extras;
    const isCopiedAtOnce = keepsOrder && name !== 'frameTable';
    const appends = isCopiedAtOnce && (to.length === 0 || name in tables);
    const target = appends ? { internValues: to.append.bind(to) } : to;
    const map = new IndexMap(
      from.length,
      copyRow.bind(null, columns, maps, new Float64Array(columns.length), target),
    );
    for (let row = 0; isCopiedAtOnce && row < from.length; row++)
      this.to.extras.setRow(name, map.get(row), tables[name]?.rows[row]);
    return map;
  }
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
