import { type PayloadRules, rewritePayloads } from '../../markers/rewriter';
import { Payload, type ScannedPayloads } from '../../markers/scanner';
import { uninitialized } from '../../memory/arena';
import { indexColumn, isIndex } from '../../model/checks';
import { mapRawColumns } from '../../model/extras';
import type { Columns, RawMembers, ThreadData } from '../../model/profile';
import { mapIndexes } from '../../model/references';
import type { Spool } from '../../model/spool';
import { shiftTimes } from '../../model/time';
import { type AllocationMarkers, jsAllocations, nativeAllocations } from './allocations';

const MOVES_PER_MARKER = 20;

type MarkerData = Pick<ThreadData, 'markers' | 'payloads' | 'jsAllocations' | 'nativeAllocations'>;

/** Sorts a Gecko thread's markers, moves them to the profile's clock, and sets the allocations apart. */
export function convertMarkers(
  table: Columns,
  scanned: ScannedPayloads,
  rules: PayloadRules,
  spool: Spool,
): MarkerData & { innerWindowIDs: Set<number> } {
  const { where } = rules;
  const column = (name: string): Float64Array =>
    table.numbers[name] ?? uninitialized(Float64Array, table.length).fill(NaN);
  const name = indexColumn(table, 'name', { below: rules.string.length, where: `${where}.markers` });
  const [startTime, endTime] = [column('startTime'), column('endTime')];
  const payload = column('data');
  const rows = inOrderOfEnd(startTime, endTime);
  const types = payloadTypes(payload, scanned);
  const [js, native] = ['JS allocation', 'Native allocation'].map((type) => scanned.strings.indexOf(type));
  const hasAllocations = js >= 0 || native >= 0;
  const markerRows = hasAllocations ? rows.filter((row) => types[row] !== js && types[row] !== native) : rows;
  const [jsRows, nativeRows] = [js, native].map((type) =>
    type < 0 ? new Int32Array() : rows.filter((row) => types[row] === type),
  );

  const allocations = (rows: Int32Array): AllocationMarkers => ({
    scanned,
    payloads: pick(payload, rows),
    time: shiftTimes(pick(startTime, rows), rules.timeShift),
    extras: pickExtras(table, rows),
    stack: rules.stack,
    where,
  });
  const numbers = {
    name: mapIndexes(pick(name, markerRows), rules.string),
    startTime: shiftTimes(pick(startTime, markerRows), rules.timeShift),
    endTime: shiftTimes(pick(endTime, markerRows), rules.timeShift),
    phase: pick(column('phase'), markerRows),
    category: pick(column('category'), markerRows),
  };
  return {
    markers: { length: markerRows.length, numbers, raw: pickExtras(table, markerRows) },
    jsAllocations: jsRows.length > 0 ? jsAllocations(allocations(jsRows)) : undefined,
    nativeAllocations: nativeRows.length > 0 ? nativeAllocations(allocations(nativeRows)) : undefined,
    ...rewritePayloads(scanned, pick(payload, markerRows), rules, spool),
  };
}

/** By row. Clears the cells that hold no payload. */
function payloadTypes(payload: Float64Array, { payloads, strings }: ScannedPayloads): Int32Array {
  const types = uninitialized(Int32Array, payload.length).fill(strings.length);
  const count = payloads.length / Payload.Size;
  for (let row = 0, last = -1; row < types.length; row++) {
    // A plain number must not pass for an earlier payload, which would then be copied again and again.
    if (isIndex(payload[row], count) && payload[row] > last) {
      last = payload[row] | 0;
      types[row] = payloads[last * Payload.Size + Payload.Type];
    } else payload[row] = NaN;
  }
  return types;
}

/** The Profiler pairs the starts and ends of intervals in this order. A marker without an end has 0 there. */
function inOrderOfEnd(startTime: Float64Array, endTime: Float64Array): Int32Array {
  const time = uninitialized(Float64Array, startTime.length);
  const rows = uninitialized(Int32Array, time.length);
  return insertInOrder(startTime, endTime, time, rows) > 0
    ? rows
    : rows.map((_, row) => row).sort((a, b) => time[a] - time[b] || a - b);
}

/** Firefox writes markers nearly in order, so an insertion sort is quick. Gives the moves that it had left: none if it gave up. */
function insertInOrder(
  startTime: Float64Array,
  endTime: Float64Array,
  time: Float64Array,
  rows: Int32Array,
): number {
  let movesLeft = MOVES_PER_MARKER * rows.length;
  for (let row = 0; row < rows.length; row++) {
    time[row] = endTime[row] || startTime[row] || 0;
    let at = row;
    for (; --movesLeft > 0 && at > 0 && time[rows[at - 1]] > time[row]; at--) rows[at] = rows[at - 1];
    rows[at] = row;
  }
  return movesLeft;
}

function pick(column: Float64Array, rows: Int32Array): Float64Array {
  const picked = uninitialized(Float64Array, rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = column[rows[i]];
  return picked;
}

function pickExtras(table: Columns, rows: Int32Array): RawMembers {
  return mapRawColumns(table, (column) => Array.from(rows, (row) => column[row]));
}
