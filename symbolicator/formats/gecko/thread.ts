import { toRaw } from '../../json/writer';
import { Span, SpecialKey } from '../../markers/scanner';
import type { StringFields } from '../../markers/schemas';
import { indexColumn, isIndex, parseStrings, required } from '../../model/checks';
import { type IndexMap, interning } from '../../model/index-map';
import type { Columns, JsonObject, Thread, ThreadData } from '../../model/profile';
import { mapIndexes } from '../../model/references';
import type { Spool } from '../../model/spool';
import type { Tables } from '../../model/tables';
import { toTimeDeltas } from '../../model/time';
import { usedWindowIDs } from '../../model/window-ids';
import { convertJsTracer } from './js-tracer';
import type { Locations } from './locations';
import { convertMarkers } from './markers';
import type { GeckoProcess, GeckoThread } from './parse';
import { GECKO_RESHAPERS, geckoFieldRoles } from './payload-rules';
import { ThreadStacks } from './stacks';

/** What the threads of one process have in common. */
export interface ProcessContext {
  process: GeckoProcess;
  /** Each process counts time from its own start. Adding this gives the parent's time. */
  timeShift: number;
  locations: Locations;
  stringFields: StringFields;
  tables: Tables;
  spool: Spool;
}

/** Adds all of the thread's frames to the tables. The rest of the work is left until `data` is asked for, once. */
export function convertThread(thread: GeckoThread, where: string, context: ProcessContext): Thread {
  const { process, timeShift, tables, spool } = context;
  const { stringTable, tracedValues, ...raw } = thread.raw;
  const strings = parseStrings(stringTable, `${where}.stringTable`);
  const stackTable = required(thread.stackTable, `${where}.stackTable`);
  const frameTable = required(thread.frameTable, `${where}.frameTable`);
  const stacks = new ThreadStacks({ stackTable, frameTable, strings, where }, context.locations, tables);

  const geckoSamples = required(thread.samples, `${where}.samples`);
  const stack = sampledStacks(geckoSamples, stacks.sampled, `${where}.samples`);
  const payloads = required(thread.payloads, `${where}.markers`);
  linkBacktraces(payloads.spans, stacks.backtrace);
  const jsTracer = convertJsTracer(raw, process, tables, timeShift, where);
  if (jsTracer) delete raw.jsTracerEvents;

  const convertRest = (): ThreadData => {
    const samples = convertSamples(geckoSamples, stack, timeShift, `${where}.samples`);
    // The Profiler's converter gives a child's thread a first delta even when it has no sample. Results must agree.
    if (samples.length === 0 && process.where !== '') samples.numbers.timeDeltas = Float64Array.of(NaN);
    const { innerWindowIDs, ...markerData } = convertMarkers(
      required(thread.markers, `${where}.markers`),
      payloads,
      {
        stack: stacks.backtrace,
        string: interning(strings, tables.strings),
        where,
        timeShift,
        roleOf: geckoFieldRoles(context.stringFields, timeShift),
        reshapers: GECKO_RESHAPERS,
      },
      spool,
    );

    Object.assign(raw, usedWindowIDs(frameTable, innerWindowIDs));
    raw.pausedRanges = process.raw.pausedRanges ?? toRaw([]);
    if (tracedValues?.length > '""'.length) raw.tracedValuesBuffer = tracedValues;
    return { samples, ...markerData, jsTracer, raw };
  };
  return { info: threadInfo(thread.info, context), data: { get: convertRest } };
}

function sampledStacks(samples: Columns, stacks: IndexMap, where: string): Float64Array {
  required(samples.numbers.stack, `${where}.schema.stack`);
  return mapIndexes(indexColumn(samples, 'stack', { below: stacks.length, optional: true, where }), stacks);
}

/** A bad index is reported when its marker is converted. */
function linkBacktraces(spans: Float64Array, stacks: IndexMap): void {
  for (let at = 0; at < spans.length; at += Span.Size) {
    const value = spans[at + Span.Value];
    if (spans[at + Span.Key] === SpecialKey.Backtrace && isIndex(value, stacks.length)) stacks.get(value | 0);
  }
}

function threadInfo(info: JsonObject, { process, timeShift }: ProcessContext): JsonObject {
  const shifted = (time: unknown): number | null => (typeof time === 'number' ? time + timeShift : null);
  return {
    ...info,
    isMainThread: info.name === 'GeckoMain',
    processName: typeof info.processName === 'string' ? info.processName : '',
    pid: String(info.pid),
    processStartupTime: timeShift,
    processShutdownTime: shifted(process.meta.shutdownTime),
    registerTime: shifted(info.registerTime) ?? timeShift,
    unregisterTime: shifted(info.unregisterTime),
  };
}

function convertSamples(table: Columns, stack: Float64Array, timeShift: number, where: string): Columns {
  const { time, threadCPUDelta, ...others } = table.numbers;
  const numbers: Columns['numbers'] = {
    ...others,
    stack,
    timeDeltas: toTimeDeltas(required(time, `${where}.schema.time`), timeShift),
  };
  // A column of nulls would make the Profiler draw the thread as idle.
  if (threadCPUDelta?.some((delta) => !Number.isNaN(delta))) numbers.threadCPUDelta = threadCPUDelta;
  return {
    length: table.length,
    numbers,
    raw: { weightType: toRaw('samples'), weight: toRaw(null), ...table.raw },
  };
}
