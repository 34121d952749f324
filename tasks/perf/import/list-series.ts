import { open } from 'node:fs/promises';
import { discard } from '../../../base';
import { compressionOf, gunzipHead } from '../../archives/compression';
import { parseDescriptions, type PerfEvent, readEvents, toEvent } from './perf-events';
import { Feature, HEADER_SIZE, readLayout } from './perf-header';
import { unpacked } from './plain-capture';
import { readFeatures } from './rewrite-capture';
import { seriesOf } from './series';

/** A zip's entry is unpacked only if its head doesn't settle the matter. */
interface Capture {
  head(): Promise<Buffer>;
  file(): Promise<string>;
}

/**
 * The names of the profiles that a capture gives, the main one first. `temp` is a free path.
 * May be empty for a capture of one event, or one that can't be read: its import will say why.
 */
export async function listSeries(capture: Capture, temp: string, signal: AbortSignal): Promise<string[]> {
  try {
    const head = await capture.head();
    if (listsOneEvent(compressionOf(head) === 'gzip' ? gunzipHead(head) : head)) return [];
    const events = await eventsOf(await unpacked(await capture.file(), temp, signal), signal);
    return seriesOf(events).map(({ name }) => name);
  } catch {
    signal.throwIfAborted();
    return [];
  } finally {
    await discard(temp);
  }
}

/** After the header's own size come that of an event's attributes, and the place and size of them all. */
function listsOneEvent(head: Buffer): boolean {
  return head.readUInt32LE(8) === HEADER_SIZE && head.readUInt32LE(16) === head.readUInt32LE(32);
}

async function eventsOf(capture: string, signal: AbortSignal): Promise<PerfEvent[]> {
  await using file = await open(capture);
  const layout = await readLayout(file);
  if (layout.attributes.length > 0) return await readEvents(file, layout);
  // A pipe has its events among its records.
  const features = await readFeatures(file, layout, signal, () => {});
  return parseDescriptions(features.get(Feature.events)!).map(toEvent);
}
