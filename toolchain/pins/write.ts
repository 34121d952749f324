import { realpath } from 'node:fs/promises';
import { writeFileAtomically } from '../../base';
import { explainFileErrors } from '../error';
import { type Pins, pinsSchema } from './schema';

const BY_NAME = ['tools', 'archives', 'upstream', 'patches', 'files', 'reads'];

/** Fields come in the schema's order, and names in the alphabet's, so that a diff shows only what changed. */
export function formatPins(pins: Pins): string {
  const inOrder = (key: string, value: unknown): unknown =>
    value && typeof value === 'object' && BY_NAME.includes(key)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return `${JSON.stringify(pinsSchema.parse(pins), inOrder, 2)}\n`;
}

export function writePins(file: string, pins: Pins): Promise<void> {
  return explainFileErrors(`Can't write ${file}`, 'give --pins a copy of your own', async () =>
    writeFileAtomically(await realpath(file).catch(() => file), formatPins(pins)),
  );
}
