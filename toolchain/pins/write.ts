import { realpath } from 'node:fs/promises';
import { writeFileAtomically } from '../../base';
import { explainFileErrors } from '../error';
import { type Pins, pinsSchema } from './schema';

/** Fields come in the schema's order, and names in the alphabet's, so that a diff shows only what changed. */
export function formatPins(pins: Pins): string {
  const inOrder = (key: string, value: object): object =>
    ['tools', 'archives', 'upstream', 'patches', 'files', 'reads'].includes(key)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const text = JSON.stringify(
    pinsSchema.parse(pins),
    (key, value) => (typeof value === 'object' ? inOrder(key, value) : value),
    2,
  );
  return `${text}\n`;
}

export function writePins(file: string, pins: Pins): Promise<void> {
  return explainFileErrors(`Can't write ${file}`, 'give --pins a copy of your own', async () =>
    writeFileAtomically(await realpath(file).catch(() => file), formatPins(pins)),
  );
}
