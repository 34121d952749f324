// Tools that no digest in the pins covers.
import path from 'node:path';
import { type Context, digestFile, isFile, readHead, runProgram } from '../../base';
import { binaryPlatform } from '../binary-format';
import { ToolchainError } from '../error';
import { isExecutable } from '../executable';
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

export async function explicitTool(name: string, given: string, context: Context): Promise<Tool> {
  const file = path.resolve(given);
  if (!isFile(file)) {
    throw new ToolchainError(`The ${name} that was named, ${file}, is no file. Give the program's own path.`);
  }
  if (!isScript(file) && !(await isExecutable(file))) {
    throw new ToolchainError(`The ${name} that was named, ${file}, is not executable. Run chmod +x on it.`);
  }
  return describeUnpinned({ name, path: file, origin: 'path' }, context);
}

export async function describeUnpinned(
  found: { name: string; path: string; origin: Origin; version?: string },
  context: Context,
): Promise<Tool> {
  const [digest, version] = await Promise.all([
    digestFile(found.path),
    found.version ?? askVersion(found.path, context),
  ]);
  return { ...found, version, digest, pinned: false };
}

/** Only a native program is asked: a script might take `--version` for work. */
async function askVersion(file: string, context: Context): Promise<string> {
  if (binaryPlatform(readHead(file, 4096)) !== HOST_PLATFORM) return 'unknown';
  const answer = await runProgram(file, ['--version'], { ...context, timeoutMs: 5000, ownGroup: true }).then(
    ({ stdout, failure }) => (failure ? '' : stdout),
    () => '',
  );
  return /\d+\.\d+\.\d+\S*/.exec(answer)?.[0] ?? 'unknown';
}
