import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';
import { findJitNames, type JitSearch } from '../jit/find-names';
import type { RecordedJit } from './jit-processes';
import type { PerfData } from './perf-data';
import { EventFlag } from './perf-events';
import { Feature, readFeature } from './perf-header';

/** With -k, perf notes one moment by its clock and as a date. */
const ClockAt = { id: 4, date: 8, time: 16 } as const;
const MONOTONIC = 1;

export type RecordedSearch = Omit<JitSearch, 'process'> & { process: RecordedJit };

/** Looks for the names of each process that made code. */
export async function searchJit(
  capture: string,
  data: PerfData,
  amongSymbols: (name: string) => Promise<string[]>,
): Promise<RecordedSearch[]> {
  await using file = await open(data.path);
  const clock = await readFeature(file, data, Feature.clock);
  // Otherwise the capture's own date tells, unless it is a copy; or this machine's boot, if it was the same.
  const guesses = [
    statSync(capture, { bigint: true }).mtimeNs - data.lastRecord,
    ...(data.host === hostname() ? [BigInt(Date.now()) * 1_000_000n - process.hrtime.bigint()] : []),
  ];
  const recording = {
    folder: path.dirname(capture),
    isMonotonic: clock
      ? clock.readUInt32LE(ClockAt.id) === MONOTONIC
      : !!(data.events[0].flags & EventFlag.ownClock),
    lastRecord: data.lastRecord,
    clockStarts: clock
      ? [clock.readBigUInt64LE(ClockAt.date) - clock.readBigUInt64LE(ClockAt.time)]
      : guesses,
    isExact: !!clock,
  };
  const searches: RecordedSearch[] = [];
  for (const process of data.jit.list()) {
    searches.push({ ...(await findJitNames(process, recording, amongSymbols)), process });
  }
  return searches;
}
