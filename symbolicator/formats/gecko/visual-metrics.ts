// Browsertime adds `meta.visualMetrics` to a page load's profile. They become markers, on the parent's main thread
// and on that of the tab which drew the page. This follows the Firefox Profiler's processing of Gecko profiles.
import { JsonReader } from '../../json/reader';
import { JsonWriter, toRaw } from '../../json/writer';
import { isObject, objectsOf } from '../../model/checks';
import { mapRawColumns } from '../../model/extras';
import type { JsonObject, Profile, Thread, ThreadData } from '../../model/profile';
import type { Spool } from '../../model/spool';
import { writePayloads } from '../../write/threads';

const METRICS = ['Visual', 'ContentfulSpeedIndex', 'PerceptualSpeedIndex'];
const Phase = { instant: 0, interval: 1 };

const PROGRESS_SCHEMA = {
  name: 'VisualMetricProgress',
  tableLabel: '{marker.name} — {marker.data.percentage}',
  display: ['marker-chart', 'marker-table'],
  fields: [{ key: 'percentage', label: 'Percentage', format: 'percentage' }],
};

interface Marker {
  name: string;
  startTime: number;
  endTime: number;
  phase: number;
  payload: JsonObject | null;
}

export function addVisualMetricMarkers(profile: Profile, pages: JsonObject[], spool: Spool): void {
  const { meta, threads, tables } = profile;
  if (!isObject(meta.visualMetrics)) return;
  const isMain = ({ info }: Thread, type: string): boolean =>
    info.isMainThread === true && info.processType === type;
  const parent = threads.find((thread) => isMain(thread, 'default'));
  const tab = threads.find((thread) => isMain(thread, 'tab') && drawsTopLevelPage(profile, thread, pages));
  if (!parent || !tab) return;

  const { name, startTime } = tab.data.get().markers.numbers;
  const navigationStart = startTime[name.indexOf(tables.strings.intern('Navigation::Start'))];
  const markers = progressMarkers(meta.visualMetrics, navigationStart);
  if (markers.length === 0) return;
  meta.markerSchema = [...(meta.markerSchema as JsonObject[]), PROGRESS_SCHEMA];
  for (const thread of [parent, tab]) {
    thread.data = spool.storeThread(withMarkers(profile, thread.data.get(), markers, spool));
  }
}

function drawsTopLevelPage({ tables }: Profile, thread: Thread, pages: JsonObject[]): boolean {
  const topLevel = new Set(
    pages.filter((page) => page.embedderInnerWindowID === 0).map((page) => page.innerWindowID),
  );
  const { markers, payloads } = thread.data.get();
  const out = new JsonWriter();
  writePayloads(out, payloads);
  const tick = tables.strings.intern('RefreshDriverTick');
  const reader = JsonReader.of([out.written()]);
  for (let more = reader.firstItem(), row = 0; more; more = reader.nextItem(), row++) {
    if (markers.numbers.name[row] !== tick) {
      reader.skipValue();
      continue;
    }
    const window = (reader.readValue() as JsonObject | null)?.innerWindowID;
    if (window && topLevel.has(window)) return true;
  }
  return false;
}

function progressMarkers(metrics: JsonObject, navigationStart: number | undefined): Marker[] {
  return METRICS.flatMap((metric) => {
    const steps = objectsOf(metrics[`${metric}Progress`], `meta.visualMetrics.${metric}Progress`);
    const times = steps.map(({ timestamp }) => (typeof timestamp === 'number' ? timestamp : NaN));
    const [startTime, endTime] = [navigationStart ?? times[0], times[times.length - 1]];
    const whole = { name: `${metric} Progress`, startTime, endTime, phase: Phase.interval, payload: null };
    const changes = steps.map(({ percent }, step) => ({
      name: `${metric} Change`,
      startTime: times[step],
      endTime: NaN,
      phase: Phase.instant,
      payload: { type: PROGRESS_SCHEMA.name, percentage: Number(percent) / 100 },
    }));
    return [...(endTime >= 0 ? [whole] : []), ...changes].filter((marker) =>
      Number.isFinite(marker.startTime),
    );
  });
}

function withMarkers({ meta, tables }: Profile, data: ThreadData, added: Marker[], spool: Spool): ThreadData {
  const category = objectsOf(meta.categories, 'meta.categories').findIndex(({ name }) => name === 'Test');
  const rows = added.map(({ name, payload, ...rest }): Record<string, number> => ({
    ...rest,
    name: tables.strings.intern(name),
    category,
  }));
  const numbers = Object.entries(data.markers.numbers).map(([name, column]) => [
    name,
    Float64Array.from([...column, ...rows.map((row) => row[name])]),
  ]);
  // Both texts are JSON arrays, so their inner brackets give way to a comma.
  const text = Buffer.concat([
    data.payloads.text.get().subarray(0, -1),
    Buffer.from(data.markers.length > 0 ? ',' : ''),
    toRaw(added.map(({ payload }) => payload)).subarray(1),
  ]);
  return {
    ...data,
    markers: {
      length: data.markers.length + added.length,
      numbers: Object.fromEntries(numbers),
      raw: mapRawColumns(data.markers, (column) => [...column, ...added.map(() => null)]),
    },
    payloads: { ...data.payloads, text: spool.store(text) },
  };
}
