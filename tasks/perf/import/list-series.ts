import { open } from 'node:fs/promises';
import { discard } from '../../../base';
import { compressionOf, gunzipHead } from '../../archives/compression';
import { type PerfEvent, readEvents } from './perf-events';
import { HEADER_SIZE, readLayout } from './perf-header';
import { plainCapture } from './plain-capture';
import { seriesOf } from './series';
import { walkTimeline } from './timeline';

/** A zip's entry is unpacked only if its head doesn't settle the matter. */
interface Capture {
  head(): Promise<Buffer>;
  file(): Promise<string>;
}

/**
 * For a capture of several events, the names of those that have samples, the main one first: a pattern such as
 * `-e 'sched:*'` records many that never happen. Empty if it can't be read: its import will say why.
 * `temp` is a free path.
 */
export async function listSeries(capture: Capture, temp: string, signal: AbortSignal): Promise<string[]> {
  try {
    const head = await capture.head();
    if (listsOneEvent(compressionOf(head) === 'gzip' ? gunzipHead(head) : head)) return [];
    await using file = await open(await plainCapture(await capture.file(), temp, signal));
    const layout = await readLayout(file);
    const events = await readEvents(file, layout);
    const series = seriesOf(events);
    if (series.length === 1) return [];
    const sampled = new Set<PerfEvent>();
    await walkTimeline(file, { ...layout, events }, signal, {
      sample: ({ tid }, event) => tid !== 0 && sampled.add(event),
    });
    return series.filter(({ events }) => events.some((event) => sampled.has(event))).map(({ name }) => name);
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
