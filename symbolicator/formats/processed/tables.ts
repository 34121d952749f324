// Checks the tables of any processed format, and gives them the columns of format 70.
// A column that a format lacks is null, so most versions need no step of their own.
import type { Library } from '../../interface/library';
import { SlabType } from '../../jslb/layout';
import { uninitialized } from '../../memory/arena';
import {
  badIndex,
  checkCallersComeFirst,
  indexColumn,
  isIndex,
  required,
  tableColumn,
} from '../../model/checks';
import { Extras, extrasOf, type TableName } from '../../model/extras';
import { FRAME_FLAGS, FUNC_FLAGS } from '../../model/flags';
import type { Columns } from '../../model/profile';
import { NONE } from '../../model/row-table';
import type { TablesView } from '../../model/table-copier';
import { namedSource, type Source } from '../../model/tables';
import { THREAD_COLUMNS } from './columns';
import { unpackFlags } from './flags';
import type { Section } from './parse';

const NO_ROWS: Columns = { length: 0, numbers: {}, raw: {} };

/** What the tables point at, besides each other. */
export interface Targets {
  strings: string[];
  libs: Library[];
  sources: Source[];
  /** Those of the libraries and the sources. */
  extras: Pick<Extras, 'tables' | 'keepsOrder'>;
}

export function checkedTables(
  { tables }: Section,
  { strings, libs, sources, extras: ofTargets }: Targets,
  version: number,
  where: string,
): TablesView {
  const extras = new Extras();
  Object.assign(extras.tables, ofTargets.tables);
  for (const [name, table] of Object.entries(tables)) {
    const found = !THREAD_COLUMNS.has(name) && extrasOf(table!);
    if (found) extras.tables[name as TableName] = found;
  }
  if (version >= FRAME_FLAGS.since) unpackFlags(tables.frameTable, 'frameTable', FRAME_FLAGS, extras);
  else unsignAddresses(tables.frameTable);
  if (version >= FUNC_FLAGS.since) unpackFlags(tables.funcTable, 'funcTable', FUNC_FLAGS, extras);
  extras.keepsOrder = ofTargets.keepsOrder || Object.keys(extras.tables).length > 0;

  const open = (name: string, optional = false): CheckedTable =>
    new CheckedTable(
      required(tables[name] ?? (optional ? NO_ROWS : undefined), `${where}.${name}`),
      `${where}.${name}`,
    );
  const [stacks, frames, funcs] = [open('stackTable'), open('frameTable'), open('funcTable')];
  const [resources, symbols] = [open('resourceTable', true), open('nativeSymbols', true)];
  const locations = open('sourceLocationTable', true);

  const func = frames.index('func', funcs);
  const resource = funcs.optionalIndex('resource', resources);
  // Before format 70, a frame's library is that of its function's resource.
  const resourceLib = resources.optionalIndex('lib', libs);
  const lib = frames.has('lib')
    ? frames.optionalIndex('lib', libs)
    : func.map((index) => (resource[index] === NONE ? NONE : resourceLib[resource[index]]));
  // Before format 58, a function names its file itself.
  const files = funcs.has('fileName')
    ? fileSources(funcs.optionalIndex('fileName', strings), strings)
    : undefined;

  return {
    extras,
    strings: { values: strings },
    libs: { values: libs },
    sources: { values: files?.sources ?? sources },
    sourceLocations: locations.rows(['line', 'column'], {
      source: locations.index('source', files?.sources ?? sources),
    }),
    resources: resources.rows(['type'], {
      name: resources.index('name', strings),
      host: resources.optionalIndex('host', strings),
    }),
    nativeSymbols: symbols.rows(['address', 'functionSize'], {
      libIndex: symbols.index('libIndex', libs),
      name: symbols.index('name', strings),
    }),
    funcs: funcs.rows(['lineNumber', 'columnNumber'], {
      name: funcs.index('name', strings),
      isJS: tableColumn(funcs.table, 'isJS', 0),
      relevantForJS: tableColumn(funcs.table, 'relevantForJS', 0),
      resource,
      source: files?.source ?? funcs.optionalIndex('source', sources),
      originalLocation: funcs.optionalIndex('originalLocation', locations),
    }),
    frames: frames.rows(['address', 'category', 'subcategory', 'innerWindowID', 'line', 'column'], {
      lib,
      func,
      inlineDepth: tableColumn(frames.table, 'inlineDepth', 0),
      nativeSymbol: frames.optionalIndex('nativeSymbol', symbols),
      originalLocation: frames.optionalIndex('originalLocation', locations),
    }),
    stacks: { length: stacks.length, frame: stackFrames(stacks, frames), prefix: prefixes(stacks) },
  };
}

/** Formats 67 to 70 may hold them as signed numbers, where those from 2 GiB on are negative. */
function unsignAddresses(frames: Columns | undefined): void {
  if (frames?.slabTypes?.address !== SlabType.Int32) return;
  frames.numbers.address = frames.numbers.address.map((address) => (address === NONE ? NONE : address >>> 0));
}

class CheckedTable {
  readonly length: number;

  constructor(
    readonly table: Columns,
    readonly where: string,
  ) {
    this.length = table.length;
  }

  has(name: string): boolean {
    return name in this.table.numbers;
  }

  index(name: string, target: { length: number }): Float64Array {
    return indexColumn(this.table, name, { below: target.length, where: this.where });
  }

  optionalIndex(name: string, target: { length: number }): Float64Array {
    return indexColumn(this.table, name, { below: target.length, optional: true, where: this.where });
  }

  /** The table's `plain` columns, with others that are ready. */
  rows<Plain extends string, Ready extends string>(
    plain: Plain[],
    ready: Record<Ready, Float64Array>,
  ): { length: number; columns: Record<Plain | Ready, Float64Array> } {
    const columns = Object.fromEntries(plain.map((name) => [name, tableColumn(this.table, name)]));
    return { length: this.length, columns: { ...(columns as Record<Plain, Float64Array>), ...ready } };
  }
}

/** The stack table may be most of a profile, so its columns are checked as they are copied. */
function stackFrames({ table, where, length }: CheckedTable, frames: CheckedTable): Int32Array {
  const column = length > 0 ? required(table.numbers.frame, `${where}.frame`) : [];
  const indexes = uninitialized(Int32Array, length);
  for (let row = 0; row < length; row++) {
    if (!isIndex(column[row], frames.length)) badIndex(`${where}.frame[${row}]`, column[row], frames.length);
    indexes[row] = column[row];
  }
  return indexes;
}

/** From format 66, a stack gives the distance back to its caller, or 0 for none. */
function prefixes(stacks: CheckedTable): Int32Array {
  const { table, where, length } = stacks;
  const offsets = table.numbers.prefixOffset as Float64Array | undefined;
  if (offsets) {
    const prefix = uninitialized(Int32Array, length);
    for (let row = 0; row < length; row++) {
      if (!isIndex(offsets[row], row + 1)) badIndex(`${where}.prefixOffset[${row}]`, offsets[row], row + 1);
      prefix[row] = offsets[row] === 0 ? NONE : row - offsets[row];
    }
    return prefix;
  }
  if (length > 0) required(table.numbers.prefix, `${where}.prefix`);
  const prefix = stacks.optionalIndex('prefix', stacks);
  checkCallersComeFirst(prefix, where);
  return new Int32Array(prefix);
}

function fileSources(fileName: Float64Array, strings: string[]): { source: Float64Array; sources: Source[] } {
  const sources: Source[] = [];
  const source = fileName.map((index) =>
    index === NONE ? NONE : sources.push(namedSource(strings[index])) - 1,
  );
  return { source, sources };
}
