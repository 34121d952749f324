// The order is: the arrays that are only passed on, the shared columns, the strings, each thread's columns and
// its JSON, and the root. Only the list of slabs, at the start, has to wait for all of them.
import {
  ARRAY_TYPES,
  bytesOf,
  bytesPerValue,
  ENTRY_BYTES,
  HEADER_BYTES,
  headOf,
  MAX_FILE_BYTES,
  type NumberArray,
  placeholder,
  type Slab,
  SlabType,
} from '../jslb/layout';
import { Byte } from '../json/bytes';
import type { Members } from '../json/write-object';
import type { Columns, Profile, Thread } from '../model/profile';
import { REFERENCES } from '../model/references';
import { NONE } from '../model/row-table';
import { Column } from './column';
import { writeUpToThreads } from './json';
import type { Output } from './output';
import { sharedTables, writeStrings } from './shared';
import { writeThread } from './threads';

export async function writeJslb(output: Output, profile: Profile): Promise<void> {
  const out = output.writer;
  const { arrays, threadColumns } = profile.slabs ?? { arrays: [], threadColumns: 0 };
  const shared = sharedTables(out, profile);
  const typed = Object.values(shared).flatMap((table) =>
    Object.entries(table).flatMap(([name, column]) => {
      const values = column instanceof Column && column.toTyped();
      return values ? [{ table, name, values, type: column.type! }] : [];
    }),
  );

  const file = new SlabWriter(
    output,
    arrays.length + typed.length + threadColumns + profile.threads.length + 2,
  );
  for (const { type, bytes } of arrays) await file.addBytes(type, bytes.get());
  for (const { table, name, type, values } of typed) table[name] = await file.addBytes(type, bytesOf(values));
  const stringArray = file.add(SlabType.Json, () => writeStrings(out, profile.tables.strings.values));
  const threads: Uint8Array[] = [];
  for (const thread of profile.threads) threads.push(await addThread(file, thread));
  file.add(SlabType.Json, () => {
    writeUpToThreads(out, profile, shared, stringArray);
    threads.forEach((thread, index) => (index > 0 && out.byte(Byte.Comma), out.raw(thread)));
    out.ascii(']}');
  });
  await output.finish(headOf(file.slabs));
}

/** A thread's column is a slab if it was one. Which of them may be, changes from format to format. */
async function addThread(file: SlabWriter, { info, data: spooled }: Thread): Promise<Uint8Array> {
  await file.output.catchUp();
  const data = spooled.get();
  const inSlabs = new Map<Columns, Members>();
  for (const { table, column } of REFERENCES) {
    const columns = data[table];
    if (!columns?.slabTypes) continue;
    const members: Members = {};
    for (const name of Object.keys(columns.slabTypes).sort()) {
      const type = columns.slabTypes[name];
      const values = asType(columns.numbers[name], type, name === column);
      members[name] = await file.addBytes(type, bytesOf(values));
    }
    inSlabs.set(columns, members);
  }
  return file.add(SlabType.Json, () => writeThread(file.output.writer, info, data, inSlabs));
}

function asType(values: Float64Array, type: SlabType, areIndexes: boolean): NumberArray {
  if (type === SlabType.Float64) return values;
  const typed = new (ARRAY_TYPES[type] as typeof Int32Array)(values);
  for (let row = 0; areIndexes && row < values.length; row++)
    if (Number.isNaN(values[row])) typed[row] = NONE;
  return typed;
}

class SlabWriter {
  readonly slabs: Slab[] = [];

  constructor(
    readonly output: Output,
    count: number,
  ) {
    output.reserveHead(HEADER_BYTES + count * ENTRY_BYTES);
  }

  /** Gives the slab's placeholder. */
  add(type: SlabType, write: () => void): Uint8Array {
    const { output } = this;
    while (output.position % bytesPerValue(type) !== 0) output.writer.byte(0);
    const offset = output.position;
    write();
    if (output.position > MAX_FILE_BYTES) throw new Error("it would be larger than JSLB's limit of 4 GiB");
    return Buffer.from(placeholder(this.slabs.push({ type, offset, length: output.position - offset }) - 1));
  }

  async addBytes(type: SlabType, bytes: Uint8Array): Promise<Uint8Array> {
    await this.output.catchUp();
    return this.add(type, () => this.output.bytes(bytes));
  }
}
