import { type PayloadRules, rewritePayloads } from '../markers/rewriter';
import { Payload, type ScannedPayloads } from '../markers/scanner';
import { indexColumn, isIndex } from '../model/checks';
import type { Columns, ThreadData } from '../model/profile';
import { mapIndexes } from '../model/references';
import type { Spool } from '../model/spool';
import { shiftTimes } from '../model/time';
import { type AllocationMarkers, jsAllocations, nativeAllocations } from './allocations';

type MarkerData = Pick<ThreadData, 'markers' | 'payloads' | 'jsAllocations' | 'nativeAllocations'>;

/** Sorts a Gecko thread's markers, moves them to the profile's clock, and sets the allocations apart. */
export function convertMarkers(
  table: Columns,
  scanned: ScannedPayloads,
  rules: PayloadRules,
  { spool, where }: { spool: Spool; where: string },
): MarkerData & { innerWindowIDs: Set<number> } {
  const column = (name: string): Float64Array =>
    table.numbers[name] ?? new Float64Array(table.length).fill(NaN);
  const name = indexColumn(table, 'name', { below: rules.stringCount, where: `${where}.markers` });
  const [startTime, endTime] = [column('startTime'), column('endTime')];
  const payload = column('data');
  const [markerRows, jsRows, nativeRows] = byDestination(inOrderOfEnd(startTime, endTime), payload, scanned);

  const allocations = (rows: number[]): AllocationMarkers => ({
    scanned,
    payloads: pick(payload, rows),
    time: shiftTimes(pick(startTime, rows), rules.timeShift),
    stack: rules.stack,
  });
  const numbers = {
    name: mapIndexes(pick(name, markerRows), rules.string),
    startTime: shiftTimes(pick(startTime, markerRows), rules.timeShift),
    endTime: shiftTimes(pick(endTime, markerRows), rules.timeShift),
    phase: pick(column('phase'), markerRows),
    category: pick(column('category'), markerRows),
  };
  return {
    markers: { length: markerRows.length, numbers, raw: {} },
    jsAllocations: jsRows.length > 0 ? jsAllocations(allocations(jsRows)) : undefined,
    nativeAllocations: nativeRows.length > 0 ? nativeAllocations(allocations(nativeRows)) : undefined,
    ...rewritePayloads(scanned, pick(payload, markerRows), rules, spool),
  };
}

/** Parts the rows into markers, JS allocations and native allocations. Clears the cells that hold no payload. */
function byDestination(rows: number[], payload: Float64Array, scanned: ScannedPayloads): number[][] {
  const parts: number[][] = [[], [], []];
  const { payloads, words } = scanned;
  const js = words.indexOf('JS allocation');
  const native = words.indexOf('Native allocation');
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const hasPayload = isIndex(payload[row], payloads.length / Payload.Size);
    if (!hasPayload) payload[row] = NaN;
    const type = hasPayload ? payloads[(payload[row] | 0) * Payload.Size + Payload.Type] : NaN;
    parts[type === js ? 1 : type === native ? 2 : 0].push(row);
  }
  return parts;
}

/** The Profiler pairs the starts and ends of intervals in this order. A marker without an end has 0 there. */
function inOrderOfEnd(startTime: Float64Array, endTime: Float64Array): number[] {
  const time = new Float64Array(startTime.length);
  return listRows(startTime, endTime, time).sort(compareAt.bind(null, time));
}

function compareAt(time: Float64Array, a: number, b: number): number {
  return time[a] < time[b] ? -1 : time[a] > time[b] ? 1 : 0;
}

function listRows(startTime: Float64Array, endTime: Float64Array, time: Float64Array): number[] {
  const rows: number[] = [];
  for (let row = 0; row < time.length; row++) {
    time[row] = endTime[row] || startTime[row] || 0;
    rows.push(row);
  }
  return rows;
}

function pick(column: Float64Array, rows: number[]): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = column[rows[i]];
  return picked;
}
