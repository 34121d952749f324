// Tools that no digest in the pins covers.
import { open } from 'node:fs/promises';
import path from 'node:path';
import { binaryPlatform } from '../build/binary-format';
import { runCommand } from '../command';
import { digestFile } from '../digest';
import { ToolchainError } from '../error';
import { isExecutable, isFile } from '../files';
import type { Host } from '../host';
import { archivePlatform, HOST_PLATFORM, isScript } from '../platform';
import type { Slot } from '../store/slot';
import type { Origin, Tool } from './tool';

/** The refusal of --require-pinned. */
export class Unpinned extends ToolchainError {}

/** `why` completes a sentence about the tool. */
export const notPinned = (name: string, why: string): Unpinned =>
  new Unpinned(`--require-pinned refuses ${name}: no digest in the pins covers it, because ${why}.`);

export const notPublished = ({ name, pin }: Slot, which = ''): Unpinned =>
  notPinned(
    name,
    `they have no archive ${which}for ${archivePlatform(pin.entry)}. Publish one, then run \`profsym pins record\``,
  );

export async function explicitTool(name: string, given: string, host: Host): Promise<Tool> {
  const file = path.resolve(given);
  if (!(await isFile(file))) {
    throw new ToolchainError(`The ${name} that was named, ${file}, is no file. Give the program's own path.`);
  }
  if (!isScript(file) && !(await isExecutable(file))) {
    throw new ToolchainError(`The ${name} that was named, ${file}, is not executable. Run chmod +x on it.`);
  }
  return describeUnpinned({ name, path: file, origin: 'path' }, host);
}

export async function describeUnpinned(
  found: { name: string; path: string; origin: Origin; version?: string },
  host: Host,
): Promise<Tool> {
  const [digest, version] = await Promise.all([
    digestFile(found.path),
    found.version ?? askVersion(found.path, host),
  ]);
  return { ...found, version, digest, pinned: false };
}

/** Only a native program is asked: a script might take `--version` for work. */
async function askVersion(file: string, host: Host): Promise<string> {
  const handle = await open(file);
  const { buffer: head } = await handle.read(Buffer.alloc(4096)).finally(() => handle.close());
  if (binaryPlatform(head) !== HOST_PLATFORM) return 'unknown';
  const answer = await runCommand([file, '--version'], { timeoutMs: 5000 }, host).catch(() => '');
  return /\d+\.\d+\.\d+\S*/.exec(answer)?.[0] ?? 'unknown';
}
