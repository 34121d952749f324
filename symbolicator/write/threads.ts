import { viewOf } from '../json/bytes';
import { type Members, writeObject } from '../json/write-object';
import type { JsonWriter } from '../json/writer';
import type { Columns, JsonObject, Payloads, ThreadData } from '../model/profile';

/** `inSlabs` gives the placeholders of those columns of a table that are written elsewhere. */
export function writeThread(
  out: JsonWriter,
  info: JsonObject,
  { raw, payloads, markers, samples, jsAllocations, nativeAllocations, jsTracer }: ThreadData,
  inSlabs?: Map<Columns, Members>,
): void {
  const table = (columns: Columns | undefined, more: Members = {}): unknown =>
    columns &&
    (() =>
      writeObject(out, {
        ...columns.raw,
        ...columns.numbers,
        ...inSlabs?.get(columns),
        ...more,
        length: columns.length,
      }));
  writeObject(out, {
    ...info,
    ...raw,
    samples: table(samples),
    jsAllocations: table(jsAllocations),
    nativeAllocations: table(nativeAllocations),
    jsTracer: table(jsTracer),
    markers: table(markers, { data: () => writePayloads(out, payloads) }),
  });
}

export function writePayloads(out: JsonWriter, { text, holeOffset, holeValue }: Payloads): void {
  const bytes = text.get();
  const copied = fillHoles(out, viewOf(bytes), holeOffset, holeValue);
  out.raw(bytes.subarray(copied));
}

/** Writes the text up to its last hole, and gives that place. */
function fillHoles(out: JsonWriter, text: DataView, offsets: Float64Array, values: Float64Array): number {
  let copied = 0;
  for (let hole = 0; hole < offsets.length; hole++) {
    const offset = offsets[hole] | 0;
    out.part(text, copied, offset);
    out.number(values[hole]);
    copied = offset;
  }
  return copied;
}
