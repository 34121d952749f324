import { Byte } from '../json/bytes';
import { type Members, writeObject } from '../json/write-object';
import type { JsonWriter } from '../json/writer';
import { uninitialized } from '../memory/arena';
import { NONE, type RowTable } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { Source, Tables } from '../model/tables';

/** Writes the `shared` member of processed format 70. */
export function writeShared(out: JsonWriter, tables: Tables): void {
  const object = (members: Members) => () => writeObject(out, members);
  // This adds strings, so it comes before they are written.
  const strings = tables.strings.values.slice();
  const sources = sourceColumns(tables.sources.values, strings);
  writeObject(out, {
    stackTable: object(stackColumns(tables.stacks)),
    frameTable: object(rowColumns(out, tables.frames, { minusOne: ['address', 'lib'] })),
    funcTable: object(
      rowColumns(out, tables.funcs, { minusOne: ['resource'], flags: ['isJS', 'relevantForJS'] }),
    ),
    resourceTable: object(rowColumns(out, tables.resources)),
    nativeSymbols: object(rowColumns(out, tables.nativeSymbols)),
    sourceLocationTable: object(rowColumns(out, tables.sourceLocations)),
    sources: object(sources),
    stringArray: () => writeStrings(out, strings),
  });
}

function stackColumns({ length, frame, prefix }: StackTable): Members {
  const columns = {
    length,
    frame: uninitialized(Float64Array, length),
    prefixOffset: uninitialized(Float64Array, length),
  };
  fillStackColumns(frame, prefix, columns.frame, columns.prefixOffset);
  return columns;
}

function fillStackColumns(
  frame: Int32Array,
  prefix: Int32Array,
  frames: Float64Array,
  offsets: Float64Array,
): void {
  for (let stack = 0; stack < frames.length; stack++) {
    frames[stack] = frame[stack];
    offsets[stack] = prefix[stack] === NONE ? 0 : stack - prefix[stack];
  }
}

/** NONE is written as null, but for the `minusOne` columns. `flags` are written as booleans. */
function rowColumns<Column extends string>(
  out: JsonWriter,
  { columns, length }: RowTable<Column>,
  { minusOne = [], flags = [] }: { minusOne?: Column[]; flags?: Column[] } = {},
): Members {
  const members: Members = { length };
  for (const name of Object.keys(columns) as Column[]) {
    const column = columns[name].subarray(0, length);
    if (flags.includes(name)) members[name] = () => writeFlags(out, column);
    else members[name] = minusOne.includes(name) ? column : () => out.numbers(column, NONE);
  }
  return members;
}

function writeFlags(out: JsonWriter, flags: Float64Array): void {
  out.byte(Byte.OpenArray);
  for (let row = 0; row < flags.length; row++) {
    if (row > 0) out.byte(Byte.Comma);
    out.ascii(flags[row] ? 'true' : 'false');
  }
  out.byte(Byte.CloseArray);
}

function sourceColumns(sources: Source[], strings: string[]): Members {
  const [id, filename, startLine, startColumn, sourceMapURL, content]: unknown[][] = [[], [], [], [], [], []];
  for (const source of sources) {
    id.push(source.id);
    filename.push(strings.push(source.filename) - 1);
    startLine.push(source.startLine);
    startColumn.push(source.startColumn);
    sourceMapURL.push(source.sourceMapURL === null ? null : strings.push(source.sourceMapURL) - 1);
    content.push(source.content);
  }
  return { length: sources.length, id, filename, startLine, startColumn, sourceMapURL, content };
}

/** In batches, since all of them together may be longer than a string can be. */
function writeStrings(out: JsonWriter, strings: string[]): void {
  const BATCH = 1000;
  out.byte(Byte.OpenArray);
  for (let start = 0; start < strings.length; start += BATCH) {
    if (start > 0) out.byte(Byte.Comma);
    out.raw(Buffer.from(JSON.stringify(strings.slice(start, start + BATCH))).subarray(1, -1));
  }
  out.byte(Byte.CloseArray);
}
