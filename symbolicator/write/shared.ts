import { SlabType } from '../jslb/layout';
import { Byte, viewOf } from '../json/bytes';
import type { Members } from '../json/write-object';
import type { JsonWriter } from '../json/writer';
import { uninitialized } from '../memory/arena';
import type { TableExtras, TableName } from '../model/extras';
import { FRAME_FLAGS, FUNC_FLAGS } from '../model/flags';
import type { Profile } from '../model/profile';
import { NONE, type RowTable } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { Tables } from '../model/tables';
import { Column } from './column';
import { flaggedColumns } from './flags';

/** Columns, and other members. */
export type SharedTables = Record<Exclude<TableName, 'libs'>, Members>;

/** The tables of `shared`, as processed format 70 or a later one has them. It adds strings, so it comes before they are written. */
export function sharedTables(out: JsonWriter, { meta, tables }: Profile): SharedTables {
  const version = Number(meta.preprocessedProfileVersion);
  const { frames, funcs, extras } = tables;
  const shared: SharedTables = {
    stackTable: stackColumns(tables.stacks),
    frameTable:
      version < FRAME_FLAGS.since
        ? rowColumns(frames, {
            address: SlabType.Int32,
            lib: SlabType.Int32,
            func: SlabType.Int32,
            inlineDepth: SlabType.Uint8,
          })
        : flaggedColumns(frames, FRAME_FLAGS, extras.tables.frameTable),
    funcTable:
      version < FUNC_FLAGS.since
        ? {
            ...rowColumns(funcs),
            resource: funcs.columns.resource.subarray(0, funcs.length),
            isJS: () => writeBooleans(out, funcs.columns.isJS, funcs.length),
            relevantForJS: () => writeBooleans(out, funcs.columns.relevantForJS, funcs.length),
          }
        : flaggedColumns(funcs, FUNC_FLAGS, extras.tables.funcTable),
    resourceTable: rowColumns(tables.resources),
    // From 74 on, an unknown size is -1.
    nativeSymbols: rowColumns(
      tables.nativeSymbols,
      version < 74
        ? {}
        : {
            libIndex: SlabType.Int32,
            address: SlabType.Uint32,
            name: SlabType.Int32,
            functionSize: SlabType.Int32,
          },
    ),
    sourceLocationTable: rowColumns(tables.sourceLocations),
    sources: sourceColumns(tables),
  };
  for (const [name, members] of Object.entries(shared)) {
    const table = extras.tables[name as TableName];
    if (table)
      shared[name as keyof SharedTables] = { ...extraMembers(table, members.length as number), ...members };
  }
  return shared;
}

/** With the spare bytes that `JsonWriter.part` reads. */
const BOOLEANS = viewOf(Buffer.from(',true,false'.padEnd(32)));

function stackColumns({ length, frame, prefix }: StackTable): Members {
  const offsets = uninitialized(Int32Array, length);
  fillOffsets(prefix, offsets);
  return {
    length,
    frame: new Column(frame.subarray(0, length), SlabType.Int32),
    prefixOffset: new Column(offsets, SlabType.Int32),
  };
}

function fillOffsets(prefix: Int32Array, offsets: Int32Array): void {
  for (let stack = 0; stack < offsets.length; stack++)
    offsets[stack] = prefix[stack] === NONE ? 0 : stack - prefix[stack];
}

/** NONE is written as null, but for the columns that have a type. */
function rowColumns<Name extends string>(
  { columns, names, length }: RowTable<Name>,
  types: Partial<Record<Name, SlabType>> = {},
): Members {
  const members = names.map((name) => [
    name,
    new Column(columns[name].subarray(0, length), types[name], name in types ? NaN : NONE),
  ]);
  return { ...Object.fromEntries(members), length };
}

function extraMembers({ columns, rows, members }: TableExtras, length: number): Members {
  const lists = [...columns].map((name) => [
    name,
    Array.from({ length }, (_, row) => rows[row]?.[name] ?? null),
  ]);
  return { ...members, ...Object.fromEntries(lists) };
}

function writeBooleans(out: JsonWriter, values: Float64Array, length: number): void {
  out.byte(Byte.OpenArray);
  writeEachBoolean(out, values, length);
  out.byte(Byte.CloseArray);
}

/** Apart, since V8 leaves a compiled loop's code at each statement after it that has not run yet. */
function writeEachBoolean(out: JsonWriter, values: Float64Array, length: number): void {
  for (let row = 0; row < length; row++) {
    const start = (values[row] ? 0 : ',true'.length) + (row === 0 ? 1 : 0);
    out.part(BOOLEANS, start, values[row] ? ',true'.length : ',true,false'.length);
  }
}

function sourceColumns({ sources: { values: sources }, strings }: Tables): Members {
  const [id, filename, startLine, startColumn, sourceMapURL, content]: unknown[][] = [[], [], [], [], [], []];
  for (const source of sources) {
    id.push(source.id);
    filename.push(strings.intern(source.filename));
    startLine.push(source.startLine);
    startColumn.push(source.startColumn);
    sourceMapURL.push(source.sourceMapURL === null ? null : strings.intern(source.sourceMapURL));
    content.push(source.content);
  }
  return { length: sources.length, id, filename, startLine, startColumn, sourceMapURL, content };
}

/** In batches, since all of them together may be longer than a string can be. */
export function writeStrings(out: JsonWriter, strings: string[]): void {
  const BATCH = 1000;
  out.byte(Byte.OpenArray);
  for (let start = 0; start < strings.length; start += BATCH) {
    if (start > 0) out.byte(Byte.Comma);
    out.raw(Buffer.from(JSON.stringify(strings.slice(start, start + BATCH))).subarray(1, -1));
  }
  out.byte(Byte.CloseArray);
}
