// The tables that all threads of a profile share, as in processed format 70:
//
//   stack ─► frame ─┬─► func ─┬─► name
//                   │         ├─► source ─► filename
//                   │         └─► resource ─► name, host
//                   ├─► nativeSymbol ─► name
//                   └─► lib
import type { Library } from '../result';
import { KeyedList } from './keyed-list';
import { NONE, RowTable } from './row-table';
import { StackTable } from './stack-table';

export const FRAME_COLUMNS = [
  'address',
  'lib',
  'inlineDepth',
  'category',
  'subcategory',
  'func',
  'nativeSymbol',
  'innerWindowID',
  'line',
  'column',
  'originalLocation',
] as const;

/** `isJS` and `relevantForJS` are 0 or 1. */
export const FUNC_COLUMNS = [
  'name',
  'isJS',
  'relevantForJS',
  'resource',
  'source',
  'lineNumber',
  'columnNumber',
  'originalLocation',
] as const;

export type Frame = Record<(typeof FRAME_COLUMNS)[number], number>;
export type Func = Record<(typeof FUNC_COLUMNS)[number], number>;

function flattenFrame(frame: Frame, values: Float64Array): void {
  values[0] = frame.address;
  values[1] = frame.lib;
  values[2] = frame.inlineDepth;
  values[3] = frame.category;
  values[4] = frame.subcategory;
  values[5] = frame.func;
  values[6] = frame.nativeSymbol;
  values[7] = frame.innerWindowID;
  values[8] = frame.line;
  values[9] = frame.column;
  values[10] = frame.originalLocation;
}

function flattenFunc(func: Func, values: Float64Array): void {
  values[0] = func.name;
  values[1] = func.isJS;
  values[2] = func.relevantForJS;
  values[3] = func.resource;
  values[4] = func.source;
  values[5] = func.lineNumber;
  values[6] = func.columnNumber;
  values[7] = func.originalLocation;
}

export const ResourceType = { library: 1, addon: 2, webhost: 3, url: 5 } as const;

export interface Source {
  id: string | null;
  filename: string;
  startLine: number;
  startColumn: number;
  sourceMapURL: string | null;
  content: string | null;
}

export class Tables {
  readonly strings = new KeyedList<string>();
  readonly libs = new KeyedList<Library>((lib) => `${lib.debugName}/${lib.breakpadId}`);
  readonly sources = new KeyedList<Source>((source) =>
    source.id === null ? source.filename : `\0${source.id}`,
  );
  readonly sourceLocations = new RowTable(['source', 'line', 'column']);
  readonly resources = new RowTable(['name', 'host', 'type']);
  readonly nativeSymbols: RowTable<'libIndex' | 'address' | 'name' | 'functionSize'>;
  readonly funcs: RowTable<keyof Func>;
  readonly frames: RowTable<keyof Frame>;
  readonly stacks: StackTable;

  /** A good guess of the rows to come spares the tables from growing. */
  constructor({ nativeSymbols = 0, funcs = 0, frames = 0, stacks = 0 } = {}) {
    this.nativeSymbols = new RowTable(['libIndex', 'address', 'name', 'functionSize'], nativeSymbols);
    this.funcs = new RowTable(FUNC_COLUMNS, funcs, flattenFunc);
    this.frames = new RowTable(FRAME_COLUMNS, frames, flattenFrame);
    this.stacks = new StackTable(stacks);
  }
}

/** A source that has only a name, as native code and older formats have. */
export function namedSource(filename: string): Source {
  return { id: null, filename, startLine: 1, startColumn: 1, sourceMapURL: null, content: null };
}

/** A native function or a label, but for what `details` says. */
export function plainFunc(name: number, details: Partial<Func>): Func {
  return {
    name,
    isJS: details.isJS ?? 0,
    relevantForJS: details.relevantForJS ?? 0,
    resource: details.resource ?? NONE,
    source: details.source ?? NONE,
    lineNumber: details.lineNumber ?? NONE,
    columnNumber: details.columnNumber ?? NONE,
    originalLocation: NONE,
  };
}

/** A row to fill in. Making one for each frame would box each of its numbers, so a hot loop keeps its own. */
export function blankFrame(): Frame {
  return {
    address: NONE,
    lib: NONE,
    inlineDepth: 0,
    category: NONE,
    subcategory: NONE,
    func: NONE,
    nativeSymbol: NONE,
    innerWindowID: NONE,
    line: NONE,
    column: NONE,
    originalLocation: NONE,
  };
}

export function internLibraryResource({ resources, strings }: Tables, libraryName: string): number {
  return resources.intern({ name: strings.intern(libraryName), host: NONE, type: ResourceType.library });
}
