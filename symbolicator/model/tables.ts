// The tables that all threads of a profile share, as in processed format 70:
//
//   stack ─► frame ─┬─► func ─┬─► name
//                   │         ├─► source ─► filename
//                   │         └─► resource ─► name, host
//                   ├─► nativeSymbol ─► name
//                   └─► lib
import type { Library } from '../result';
import { RowTable } from './row-table';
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

export const ResourceType = { library: 1, addon: 2, webhost: 3, url: 5 } as const;

export interface Source {
  id: string | null;
  filename: string;
  startLine: number;
  startColumn: number;
  sourceMapURL: string | null;
  content: string | null;
}

/** A list in which the first value with each key stands for all later ones. */
export class KeyedList<Value> {
  readonly values: Value[] = [];
  private readonly indexes = new Map<string, number>();

  constructor(private readonly keyOf: (value: Value) => string) {}

  intern(value: Value): number {
    const key = this.keyOf(value);
    let index = this.indexes.get(key);
    if (index === undefined) this.indexes.set(key, (index = this.values.push(value) - 1));
    return index;
  }
}

export class Tables {
  readonly strings = new KeyedList<string>((text) => text);
  readonly libs = new KeyedList<Library>((lib) => `${lib.debugName}/${lib.breakpadId}`);
  readonly sources = new KeyedList<Source>((source) => source.id ?? `\0${source.filename}`);
  readonly sourceLocations = new RowTable(['source', 'line', 'column']);
  readonly resources = new RowTable(['name', 'host', 'type']);
  readonly nativeSymbols = new RowTable(['libIndex', 'address', 'name', 'functionSize']);
  readonly funcs = new RowTable(FUNC_COLUMNS);
  readonly frames = new RowTable(FRAME_COLUMNS);
  readonly stacks = new StackTable();
}
