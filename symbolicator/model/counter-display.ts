import type { JsonObject } from './profile';

// How a counter's track is drawn. The settings follow those that the Firefox Profiler gives each kind of counter.
// It translates a tooltip row by `labelKey`; `label` is its fallback.

const BYTES = { unit: 'bytes' };
const NUMBER = { unit: 'number' };
const TRAFFIC = { unit: 'bytes', co2: 'per-byte' };
const POWER = { unit: 'number', co2: 'per-watthour', scale: 'power' };
const ENERGY = { ...POWER, scale: 'energy' };

function row(source: string, format: JsonObject, label: string, labelKey?: string): JsonObject {
  const needsSelection = source.startsWith('selection-') ? { requiresPreviewSelection: true } : {};
  return { type: 'value', source, format, label, labelKey, ...needsSelection };
}

const bandwidth = (): JsonObject => ({
  unit: 'bytes',
  color: 'blue',
  sortWeight: 10,
  label: 'Bandwidth',
  tooltipRows: [
    row('rate', { ...TRAFFIC, unit: 'bytes-per-second' }, 'Speed', 'bandwidth-speed'),
    row('sample-number', NUMBER, 'Reads and writes since the last sample', 'bandwidth-operations'),
    { type: 'separator' },
    row('accumulated', TRAFFIC, 'Transferred so far', 'bandwidth-cumulative'),
    row('count-range', TRAFFIC, 'Transferred in view', 'bandwidth-total-graph'),
    row('selection-total', TRAFFIC, 'Transferred in the selection', 'bandwidth-total-selection'),
  ],
});

const memory = (): JsonObject => ({
  graphType: 'line-accumulated',
  unit: 'bytes',
  color: 'orange',
  markerSchemaLocation: 'timeline-memory',
  sortWeight: 20,
  label: 'Memory',
  tooltipRows: [
    row('accumulated', BYTES, 'Change in memory so far', 'memory-relative'),
    row('count-range', BYTES, 'Range in view', 'memory-range'),
    row('sample-number', NUMBER, 'Allocations and frees since the last sample', 'memory-operations'),
  ],
});

const power = (): JsonObject => ({
  unit: 'pWh',
  sortWeight: 30,
  tooltipRows: [
    row('count', POWER, 'Power', 'power'),
    row('selection-total', ENERGY, 'Energy in the selection', 'power-energy-preview'),
    row('selection-rate', POWER, 'Mean power in the selection', 'power-average-preview'),
    row('committed-range-total', ENERGY, 'Energy in view', 'power-energy-range'),
  ],
});

const processCpu = (): JsonObject => ({
  unit: 'percent',
  sortWeight: 40,
  label: 'Process CPU',
  tooltipRows: [row('cpu-ratio', { unit: 'percent' }, 'CPU', 'cpu')],
});

function specialDisplay(category: unknown, name: unknown): JsonObject {
  if (category === 'Bandwidth') return bandwidth();
  if (category === 'Memory') return memory();
  if (category === 'power') return power();
  return category === 'CPU' && name === 'processCPU' ? processCpu() : {};
}

/** The `display` of a counter whose format has none. */
export function counterDisplay({ category, name }: JsonObject): JsonObject {
  return {
    graphType: 'line-rate',
    unit: '',
    color: 'grey',
    markerSchemaLocation: null,
    sortWeight: 50,
    label: name,
    tooltipRows: [row('count', NUMBER, String(name))],
    ...specialDisplay(category, name),
  };
}
