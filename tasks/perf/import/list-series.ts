import { open } from 'node:fs/promises';
import { discard } from '../../../base';
import { parseDescriptions, type PerfEvent, readEvents, toEvent } from './perf-events';
import { Feature, readLayout } from './perf-header';
import { unpacked } from './plain-capture';
import { readFeatures } from './rewrite-capture';
import { seriesOf } from './series';

/**
 * The names of the profiles that a capture gives, the main one first. `temp` is a free path.
 * Empty if it can't be read: its import will say why.
 */
export async function listSeries(capture: string, temp: string, signal: AbortSignal): Promise<string[]> {
  try {
    return seriesOf(await eventsOf(await unpacked(capture, temp, signal), signal)).map(({ name }) => name);
  } catch {
    signal.throwIfAborted();
    return [];
  } finally {
    await discard(temp);
  }
}

async function eventsOf(capture: string, signal: AbortSignal): Promise<PerfEvent[]> {
  await using file = await open(capture);
  const layout = await readLayout(file);
  if (layout.attributes.length > 0) return readEvents(file, layout);
  // A pipe has its events among its records.
  const features = await readFeatures(file, layout, signal, () => {});
  return parseDescriptions(features.get(Feature.events)!).map(toEvent);
}
