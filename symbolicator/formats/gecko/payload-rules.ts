import { FieldRole, type PayloadRules } from '../../markers/rewriter';
import type { StringFields } from '../../markers/schemas';
import { isObject } from '../../model/checks';
import type { JsonObject } from '../../model/profile';

const NETWORK_TIMES = new Set([
  'domainLookupStart',
  'domainLookupEnd',
  'connectStart',
  'tcpConnectEnd',
  'secureConnectionStart',
  'connectEnd',
  'requestStart',
  'responseStart',
  'responseEnd',
]);

export function geckoFieldRoles(stringFields: StringFields, timeShift: number): PayloadRules['roleOf'] {
  return (type, key) => {
    if (stringFields.get(type)?.has(key)) return FieldRole.StringIndex;
    if (type === 'IPC' && key === 'otherPid') return FieldRole.Text;
    const isTime = key === 'startTime' || key === 'endTime' || (type === 'Network' && NETWORK_TIMES.has(key));
    return isTime && timeShift !== 0 ? FieldRole.Time : FieldRole.Keep;
  };
}

/** The garbage collector reports milliseconds and percentages. The Profiler wants microseconds and fractions. */
export const GECKO_RESHAPERS: PayloadRules['reshapers'] = new Map([
  ['GCSlice', withTimings(({ times, ...rest }) => ({ ...rest, phase_times: inMicroseconds(times) }))],
  [
    'GCMajor',
    withTimings(({ totals, ...rest }) =>
      rest.status === 'completed'
        ? {
            ...rest,
            phase_times: inMicroseconds(totals),
            mmu_20ms: Number(rest.mmu_20ms) / 100,
            mmu_50ms: Number(rest.mmu_50ms) / 100,
          }
        : rest,
    ),
  ],
]);

function withTimings(convert: (timings: JsonObject) => JsonObject): (payload: JsonObject) => JsonObject {
  return ({ timings, ...rest }) => ({ ...rest, timings: isObject(timings) ? convert(timings) : timings });
}

function inMicroseconds(phases: unknown): JsonObject {
  const entries = isObject(phases) ? Object.entries(phases) : [];
  return Object.fromEntries(entries.map(([phase, time]) => [phase, Number(time) * 1000]));
}
