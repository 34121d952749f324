import type { JsonWriter } from '../json/writer';
import type { Columns, Payloads, Thread } from '../model/profile';
import { type Members, writeObject } from './members';

export function writeThread(out: JsonWriter, { info, data }: Thread): void {
  const { raw, payloads, markers, samples, jsAllocations, nativeAllocations, jsTracer } = data.get();
  const table = (columns: Columns | undefined, more: Members = {}): unknown =>
    columns &&
    (() => writeObject(out, { ...columns.raw, ...columns.numbers, ...more, length: columns.length }));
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
  let copied = 0;
  for (let hole = 0; hole < holeOffset.length; hole++) {
    out.raw(bytes, copied, holeOffset[hole]);
    out.number(holeValue[hole]);
    copied = holeOffset[hole];
  }
  out.raw(bytes, copied);
}
