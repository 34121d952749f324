// Samples of different events don't add up, so each event gives a profile of its own.
import type { SampleUnit } from '../../../symbolicator';
import { EventFlag, EventType, type PerfEvent } from './perf-events';
import { SampleType } from './perf-samples';

/** The samples of one profile: an event's, or on a hybrid CPU that event's on each kind of core. */
export interface Series {
  /** Short, unique within the capture, and fit for a file's name. */
  name: string;
  events: PerfEvent[];
  unit: SampleUnit;
}

const Software = { cpuClock: 0, taskClock: 1, dummy: 9 } as const;
const CORE_KIND = /^(cpu_(core|atom|lowpower)|armv\d\w+|apple_\w+_pmu)(?=\/)/;
/** By type and config. */
const USUAL_NAMES = [
  ['cycles', 'instructions', 'cache-references', 'cache-misses', 'branches', 'branch-misses'],
  ['cpu-clock', 'task-clock', 'page-faults', 'context-switches'],
];
const UNITS: SampleUnit[] = ['time', 'cycles', 'count'];

/** The first is the main one: CPU time if the capture has it. There is always one. */
export function seriesOf(all: PerfEvent[]): Series[] {
  const sampled = all.filter((event) => isSampled(event, all));
  const groups: PerfEvent[][] = [];
  for (const event of sampled.length > 0 ? sampled : [all[0]]) {
    const halves = groups.find((group) => group.every((other) => isOtherHalf(event, other)));
    if (halves) halves.push(event);
    else groups.push([event]);
  }
  const short = groups.map(([event]) => forFileName(withoutOptions(nameOf(event))));
  const long = groups.map(([event], index) =>
    isOnlyOne(short, index) ? short[index] : forFileName(nameOf(event).replace(CORE_KIND, '')),
  );
  return groups
    .map((events, index) => ({
      name: isOnlyOne(long, index) ? long[index] : `${long[index]}.${index + 1}`,
      events,
      unit: unitOf(events[0]),
    }))
    .sort((a, b) => UNITS.indexOf(a.unit) - UNITS.indexOf(b.unit));
}

/** The time between two samples, in nanoseconds. Undefined if they are not taken by the clock. */
export function intervalOf(event: PerfEvent): number | undefined {
  if (event.period === 0) return undefined;
  if (event.flags & EventFlag.frequency) return Math.ceil(1e9 / event.period);
  return isClock(event) ? event.period : undefined;
}

/** perf adds a dummy event to follow mappings and threads. A group's members may be read by its leader. */
function isSampled({ type, config, period }: PerfEvent, all: PerfEvent[]): boolean {
  if (type === EventType.software && config === Software.dummy) return false;
  return period > 0 || all.some(({ sampleType }) => sampleType & SampleType.read);
}

/** Old perf sends no names down a pipe. */
function nameOf({ name, type, config }: PerfEvent): string {
  return name || (USUAL_NAMES.at(type)?.at(config) ?? '');
}

function isOtherHalf({ name: a }: PerfEvent, { name: b }: PerfEvent): boolean {
  return a !== b && a.replace(CORE_KIND, '\0') === b.replace(CORE_KIND, '\0');
}

function isClock({ type, config }: PerfEvent): boolean {
  return type === EventType.software && (config === Software.cpuClock || config === Software.taskClock);
}

function unitOf(event: PerfEvent): SampleUnit {
  if (isClock(event)) return 'time';
  const isCycles =
    (event.type === EventType.hardware && event.config === 0) ||
    /^(cpu[-_])?cycles$/.test(withoutOptions(event.name));
  return isCycles && intervalOf(event) ? 'cycles' : 'count';
}

/** cycles:u, cycles/period=9/u and cpu_core/cycles/u are all "cycles". */
function withoutOptions(name: string): string {
  const [first, inner = ''] = name.split('/');
  const [term] = inner.split(',');
  const isUnderUnit = term !== '' && !term.includes('=');
  return (isUnderUnit ? term : first).replace(/:[ukhIGHpPSDWebR]+$/, '');
}

function forFileName(name: string): string {
  const parts = name.toLowerCase().split(/[^\w-]+/);
  return parts.filter(Boolean).join('-').slice(0, 60) || 'event';
}

function isOnlyOne(names: string[], index: number): boolean {
  return names.indexOf(names[index]) === names.lastIndexOf(names[index]);
}
