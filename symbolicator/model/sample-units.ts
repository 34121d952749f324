import type { Imported } from '../interface/imported';
import type { JsonObject, Profile, ThreadData } from './profile';

/** The event that the samples' weights count, if they count no time. The key is ours: the Profiler has none for it. */
export function countedEvent({ sampleUnits }: JsonObject): string | undefined {
  const event = (sampleUnits as JsonObject | null | undefined)?.weight;
  return typeof event === 'string' ? event : undefined;
}

/** Puts the amounts that samply took for CPU time under their right unit. */
export function applyUnit({ meta, threads }: Profile, { unit, event }: Imported): void {
  const units = meta.sampleUnits as JsonObject | undefined;
  if (unit === 'cycles') meta.sampleUnits = { ...units, threadCPUDelta: 'variable CPU cycles' };
  if (unit !== 'count' || countedEvent(meta)) return;
  meta.sampleUnits = { ...units, weight: event };
  meta.product = `${event} of ${String(meta.product)}`;
  for (const thread of threads) {
    const { data } = thread;
    thread.data = { get: () => weighByCount(data.get()) };
  }
}

function weighByCount({ samples, ...rest }: ThreadData): ThreadData {
  const { threadCPUDelta: counts, ...numbers } = samples.numbers;
  return { ...rest, samples: { ...samples, numbers: { ...numbers, ...(counts && { weight: counts }) } } };
}
