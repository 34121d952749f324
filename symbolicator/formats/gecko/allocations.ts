// Gecko reports allocations as markers. The processed format gives them tables like that of the samples.
import { Byte } from '../../json/bytes';
import { toRaw } from '../../json/writer';
import {
  parseWithoutBacktrace,
  Payload,
  type ScannedPayloads,
  Span,
  spanValue,
  SpecialKey,
} from '../../markers/scanner';
import { stackOfMarker } from '../../model/checks';
import type { IndexMap } from '../../model/index-map';
import type { Columns, RawMembers } from '../../model/profile';

export interface AllocationMarkers {
  scanned: ScannedPayloads;
  /** Per allocation: the index of its payload, and its time. */
  payloads: Float64Array;
  time: Float64Array;
  /** The marker table's. */
  extras: RawMembers;
  stack: IndexMap;
  where: string;
}

export function jsAllocations(markers: AllocationMarkers): Columns {
  const table = allocations(markers);
  addPayloadColumns(table, markers, ['className', 'typeName', 'coarseType', 'inNursery']);
  return table;
}

export function nativeAllocations(markers: AllocationMarkers): Columns {
  const table = allocations(markers);
  const memoryAddress = numberColumn(markers, 'memoryAddress');
  // Without addresses, frees can't be matched to allocations, and the Profiler expects neither column.
  if (!Number.isNaN(memoryAddress[0])) {
    Object.assign(table.numbers, { memoryAddress, threadId: numberColumn(markers, 'threadId') });
  }
  // There can be millions, so they are parsed only if some payload has more than its type, stack and those numbers.
  const known = Object.keys(table.numbers).length;
  if (markers.payloads.some((index) => countMembers(markers.scanned, index) > known))
    addPayloadColumns(table, markers, []);
  return table;
}

/** A column for each of the `usual` members, and for any other that has none yet. */
function addPayloadColumns(
  table: Columns,
  { scanned, payloads: indexes }: AllocationMarkers,
  usual: string[],
): void {
  const payloads = Array.from(indexes, (index) => parseWithoutBacktrace(scanned, index));
  const names = new Set(usual);
  for (const payload of payloads) for (const name in payload) names.add(name);
  for (const name of names) {
    if (name !== 'type' && name !== 'size' && !(name in table.numbers))
      table.raw[name] = toRaw(payloads.map((payload) => payload[name]));
  }
}

/** Never too few: it counts the colons outside the backtrace, and one for that. */
function countMembers({ text, payloads, spans }: ScannedPayloads, index: number): number {
  const record = index * Payload.Size;
  let count = 0;
  const countColons = (start: number, end: number): void => {
    for (let at = start; at < end; at++) if (text[at] === Byte.Colon) count++;
  };
  let from = payloads[record + Payload.Start];
  for (
    let at = payloads[record + Payload.FirstSpan];
    at < payloads[record + Payload.EndSpan];
    at += Span.Size
  ) {
    if (spans[at + Span.Key] !== SpecialKey.Backtrace) continue;
    countColons(from, spans[at + Span.Start] | 0);
    from = spans[at + Span.End] | 0;
    count++;
  }
  countColons(from, payloads[record + Payload.End]);
  return count;
}

function allocations(markers: AllocationMarkers): Columns {
  const stack = markers.payloads.map((index) => {
    const local = spanValue(markers.scanned, index, SpecialKey.Backtrace);
    return Number.isNaN(local) ? NaN : stackOfMarker(markers.stack, local, markers.where);
  });
  return {
    length: stack.length,
    numbers: { time: markers.time, weight: numberColumn(markers, 'size'), stack },
    raw: { ...markers.extras, weightType: toRaw('bytes') },
  };
}

function numberColumn({ scanned, payloads }: AllocationMarkers, name: string): Float64Array {
  const key = scanned.strings.indexOf(name);
  return payloads.map((index) => spanValue(scanned, index, key));
}
