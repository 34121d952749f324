// The tables that all threads of a profile share, as in processed format 70:
//
//   stack ─► frame ─┬─► func ─┬─► name
//                   │         ├─► source ─► filename
//                   │         └─► resource ─► name, host
//                   ├─► nativeSymbol ─► name
//                   └─► lib
import type { Library } from '../interface/library';
import { type Cells, Extras } from './extras';
import { KeyedList } from './keyed-list';
import { libraryKey } from './libraries';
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

/** Places in a row's values. Hot loops fill those in, since members are slow to read by a variable name. */
export const enum FrameAt {
  address,
  lib,
  inlineDepth,
  category,
  subcategory,
  func,
  nativeSymbol,
  innerWindowID,
  line,
  column,
  originalLocation,
}

export const enum FuncAt {
  name,
  isJS,
  relevantForJS,
  resource,
  source,
  lineNumber,
  columnNumber,
  originalLocation,
}

export const ResourceType = { library: 1, addon: 2, webhost: 3, url: 5 } as const;

/** In older formats, the id is called `uuid`. */
export const SOURCE_COLUMNS = [
  'id',
  'uuid',
  'filename',
  'startLine',
  'startColumn',
  'sourceMapURL',
  'content',
];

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
  readonly libs = new KeyedList<Library>(libraryKey);
  readonly sources = new KeyedList<Source>((source) =>
    source.id === null ? source.filename : `\0${source.id}`,
  );
  readonly sourceLocations = new RowTable(['source', 'line', 'column'], 'source');
  readonly resources = new RowTable(['name', 'host', 'type'], 'name');
  readonly nativeSymbols: RowTable<'libIndex' | 'address' | 'name' | 'functionSize'>;
  readonly funcs: RowTable<keyof Func>;
  readonly frames: RowTable<keyof Frame>;
  readonly stacks: StackTable;
  readonly extras = new Extras();
  /** By a frame and its extras, as text. */
  private readonly frameVariants = new Map<string, number>();

  /** A good guess of the rows to come spares the tables from growing. */
  constructor({ nativeSymbols = 0, funcs = 0, frames = 0, stacks = 0 } = {}) {
    this.nativeSymbols = new RowTable(['libIndex', 'address', 'name', 'functionSize'], 'name', nativeSymbols);
    this.funcs = new RowTable(FUNC_COLUMNS, 'name', funcs);
    this.frames = new RowTable(FRAME_COLUMNS, 'func', frames);
    this.stacks = new StackTable(stacks);
  }

  /** The frame that is like `frame` and has these extras. They may be all that tells two frames apart. */
  frameWith(frame: number, cells: Cells): number {
    const key = `${frame} ${JSON.stringify(cells)}`;
    let variant = this.frameVariants.get(key);
    if (variant === undefined) {
      const { frames } = this;
      const isTaken = this.frameVariants.has(String(frame));
      variant = isTaken ? frames.append(Float64Array.from(Object.values(frames.row(frame)))) : frame;
      this.frameVariants.set(String(frame), frame).set(key, variant);
      this.extras.setRow('frameTable', variant, cells);
    }
    return variant;
  }
}

/** A reader may call this once the tables hold every frame, if it has other work left. */
export type OnFrames = (tables: Tables) => void;

/** A source that has only a name, as native code and older formats have. */
export function namedSource(filename: string): Source {
  return { id: null, filename, startLine: 1, startColumn: 1, sourceMapURL: null, content: null };
}

/** The values of a native function or a label, but for what `details` says. */
export function plainFunc(name: number, details: Partial<Func>): Float64Array {
  const func = new Float64Array(FUNC_COLUMNS.length);
  func[FuncAt.name] = name;
  func[FuncAt.isJS] = details.isJS ?? 0;
  func[FuncAt.relevantForJS] = details.relevantForJS ?? 0;
  func[FuncAt.resource] = details.resource ?? NONE;
  func[FuncAt.source] = details.source ?? NONE;
  func[FuncAt.lineNumber] = details.lineNumber ?? NONE;
  func[FuncAt.columnNumber] = details.columnNumber ?? NONE;
  func[FuncAt.originalLocation] = NONE;
  return func;
}

/** A frame's values, to fill in. */
export function blankFrame(): Float64Array {
  const frame = new Float64Array(FRAME_COLUMNS.length).fill(NONE);
  frame[FrameAt.inlineDepth] = 0;
  return frame;
}

export function internLibraryResource({ resources, strings }: Tables, libraryName: string): number {
  return resources.intern({ name: strings.intern(libraryName), host: NONE, type: ResourceType.library });
}
