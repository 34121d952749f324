import type { Columns, JsonObject } from '../model/profile';
import { countedEvent } from '../model/sample-units';

const UNITS_PER_MS: Record<string, number> = { ns: 1e6, µs: 1e3 };

/** What a thread's weights count. CPU time may stand in only for those that measure time. */
export function weightUnit({ raw }: Columns, meta: JsonObject): { unit: string; isTime: boolean } {
  const type: unknown = raw?.weightType && JSON.parse(Buffer.from(raw.weightType).toString());
  const event = countedEvent(meta);
  if (type === 'bytes') return { unit: 'bytes', isTime: false };
  return { unit: type === 'tracing-ms' ? 'ms' : (event ?? 'samples'), isTime: event === undefined };
}

/** `scale` readings make one `unit`. Firefox has no reading for a process's first samples; the Profiler takes those as busy. */
export function cpuUnit({ interval, sampleUnits }: JsonObject): {
  unit: string;
  scale: number;
  ofBusySample: number;
} {
  const perMs = UNITS_PER_MS[String((sampleUnits as JsonObject | null | undefined)?.threadCPUDelta)];
  if (typeof perMs !== 'number') return { unit: 'CPU cycles', scale: 1, ofBusySample: 0 };
  return { unit: 'ms', scale: perMs, ofBusySample: Number(interval) * perMs || 0 };
}
