import { readFile } from 'node:fs/promises';
import { decodeText, errorText } from '../../base';
import { ToolchainError } from '../error';
import { parsePins } from './parse';
import type { Pin, Pins } from './schema';

export async function readPins(file: string): Promise<Pins> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new ToolchainError(`Can't read the pins in ${file}: ${errorText(error)}. Check --pins.`);
  });
  return parsePins(decodeText(bytes), file);
}

export function pinOf(pins: Pins, name: string): Pin {
  if (Object.hasOwn(pins.tools, name)) return pins.tools[name];
  const known = Object.keys(pins.tools).join(', ') || 'none';
  throw new ToolchainError(`No tool named "${name}" is pinned. The pinned tools are: ${known}.`);
}
