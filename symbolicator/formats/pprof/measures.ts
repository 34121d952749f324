import type { Measure } from '../builder/track';
import type { Pprof, ValueType } from './messages';

const MS_PER_UNIT = new Map([
  ...['nanosecond', 'ns'].map((unit) => [unit, 1e-6] as const),
  ...['microsecond', 'us'].map((unit) => [unit, 1e-3] as const),
  ...['millisecond', 'ms'].map((unit) => [unit, 1] as const),
  ...['second', 's'].map((unit) => [unit, 1e3] as const),
]);
const BYTES_PER_UNIT = new Map(
  ['byte', 'kilobyte', 'megabyte', 'gigabyte'].map((unit, power) => [unit, 1024 ** power]),
);

/** One sample type. Its value times `scale` is in the measure's unit. */
export interface Column extends Measure {
  type: string;
  index: number;
  scale: number;
  /** For CPU time: the column that has the number of samples. */
  countAt?: number;
}

const scaleOf = (unit: string, scales: Map<string, number>): number | undefined =>
  scales.get(unit) ?? scales.get(unit.replace(/s$/, ''));

/** The sampling interval in ms, if samples are taken by the clock. */
export function intervalOf({ periodType, period, text }: Pprof): number | undefined {
  return (periodType && period * (scaleOf(text(periodType.unit), MS_PER_UNIT) ?? 0)) || undefined;
}

/** A CPU profile's count of samples and their time are one measure. */
export function columnsOf(pprof: Pprof): Column[] {
  const columns = pprof.sampleTypes.map((type, index) => ({ ...columnOf(type, pprof), index }));
  // Tracks go by name.
  for (const column of columns) {
    if (columns.find(({ name }) => name === column.name) !== column) column.name += ` ${column.index + 1}`;
  }
  const counts = columns.find(({ unit }) => unit === 'samples');
  const cpu = columns.find(({ type, unit }) => type === 'cpu' && unit === 'ms');
  if (!counts || !cpu) return columns;
  const joined: Column = { ...cpu, name: 'cpu', unit: 'cpu', scale: cpu.scale * 1000, countAt: counts.index };
  return columns.flatMap((column) => (column === counts ? [] : column === cpu ? joined : column));
}

function columnOf(valueType: ValueType, { text }: Pprof): Omit<Column, 'index'> {
  const [type, unit] = [text(valueType.type).slice(0, 60), text(valueType.unit).slice(0, 60).toLowerCase()];
  const [ms, bytes] = [scaleOf(unit, MS_PER_UNIT), scaleOf(unit, BYTES_PER_UNIT)];
  if (ms) return { type, name: `${type} (ms)`, unit: 'ms', scale: ms };
  if (bytes) return { type, name: `${type} (bytes)`, unit: 'bytes', scale: bytes };
  if (/^samples?$/.test(type)) return { type, name: 'samples', unit: 'samples', scale: 1 };
  return { type, name: unit === 'count' ? type : `${type} (${unit})`, unit: 'count', scale: 1 };
}
