// The slow way through a Gecko table, for columns that may hold anything.
import { Byte } from '../../json/bytes';
import { JsonReader } from '../../json/reader';
import { JsonWriter, toRaw } from '../../json/writer';
import type { RawMembers } from '../../model/profile';

const NULL = toRaw(null);

/** From the text of a table's rows, the columns at these positions. */
export function textColumns(rows: Uint8Array | undefined, positions: Map<string, number>): RawMembers {
  if (positions.size === 0) return {};
  const columns = [...positions].map(([name, position]) => ({ name, position, out: new JsonWriter() }));
  for (const { out } of columns) out.byte(Byte.OpenArray);
  const wanted = new Set(positions.values());
  const reader = JsonReader.of([rows ?? toRaw([])]);
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    const row = new Map<number, Uint8Array>();
    for (let cell = reader.firstItem(), at = 0; cell; cell = reader.nextItem(), at++) {
      if (wanted.has(at)) row.set(at, reader.readRaw());
      else reader.skipValue();
    }
    for (const { position, out } of columns) {
      if (out.length > 1) out.byte(Byte.Comma);
      out.raw(row.get(position) ?? NULL);
    }
  }
  return Object.fromEntries(
    columns.map(({ name, out }) => (out.byte(Byte.CloseArray), [name, out.written()])),
  );
}
