// Gecko reports allocations as markers. The processed format gives them tables like that of the samples.
import { toRaw } from '../../json/writer';
import { parseWithoutBacktrace, type ScannedPayloads, spanValue, SpecialKey } from '../../markers/scanner';
import { stackOfMarker } from '../../model/checks';
import type { IndexMap } from '../../model/index-map';
import type { Columns } from '../../model/profile';

export interface AllocationMarkers {
  scanned: ScannedPayloads;
  /** Per allocation: the index of its payload, and its time. */
  payloads: Float64Array;
  time: Float64Array;
  stack: IndexMap;
  where: string;
}

export function jsAllocations(markers: AllocationMarkers): Columns {
  const table = allocations(markers);
  const payloads = Array.from(markers.payloads, (index) => parseWithoutBacktrace(markers.scanned, index));
  for (const name of ['className', 'typeName', 'coarseType', 'inNursery']) {
    table.raw[name] = toRaw(payloads.map((payload) => payload[name]));
  }
  return table;
}

export function nativeAllocations(markers: AllocationMarkers): Columns {
  const table = allocations(markers);
  const memoryAddress = numberColumn(markers, 'memoryAddress');
  // Without addresses, frees can't be matched to allocations, and the Profiler expects neither column.
  if (!Number.isNaN(memoryAddress[0])) {
    Object.assign(table.numbers, { memoryAddress, threadId: numberColumn(markers, 'threadId') });
  }
  return table;
}

function allocations(markers: AllocationMarkers): Columns {
  const stack = markers.payloads.map((index) => {
    const local = spanValue(markers.scanned, index, SpecialKey.Backtrace);
    return Number.isNaN(local) ? NaN : stackOfMarker(markers.stack, local, markers.where);
  });
  return {
    length: stack.length,
    numbers: { time: markers.time, weight: numberColumn(markers, 'size'), stack },
    raw: { weightType: toRaw('bytes') },
  };
}

function numberColumn({ scanned, payloads }: AllocationMarkers, name: string): Float64Array {
  const key = scanned.strings.indexOf(name);
  return payloads.map((index) => spanValue(scanned, index, key));
}
