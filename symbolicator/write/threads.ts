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
  const next = { hole: 0, base: 0 };
  for (const bytes of text.chunks?.() ?? [text.get()]) {
    out.raw(bytes.subarray(fillHoles(out, viewOf(bytes), holeOffset, holeValue, next)));
    next.base += bytes.length;
  }
}

/** Writes a chunk of the text, which starts at `next.base`, up to its last hole, and gives that place in it. */
function fillHoles(
  out: JsonWriter,
  text: DataView,
  offsets: Float64Array,
  values: Float64Array,
  next: { hole: number; base: number },
): number {
  const { base } = next;
  const end = base + text.byteLength;
  let copied = 0;
  // Nothing follows the loop: V8 would compile it before it had seen that, and leave the code each time it got there.
  for (let { hole } = next; hole < offsets.length && offsets[hole] <= end; next.hole = ++hole) {
    const offset = (offsets[hole] - base) | 0;
    out.part(text, copied, offset);
    out.number(values[hole]);
    copied = offset;
  }
  return copied;
}
