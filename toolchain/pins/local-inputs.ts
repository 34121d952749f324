// The files that a source names: its patches and its shim. A pin holds their digests, so a run never reads them.
import { existsSync } from 'node:fs';
import { cp, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { decodeText } from '../../base';
import { listFiles, sha256, treeDigest } from '../digest';
import { FailedCheck } from '../error';
import type { PinPaths } from './paths';
import { patchesOf, type Pin, type Pins } from './schema';

interface LocalInput {
  /** Where it was found. */
  file: string;
  sha256: string;
  /** The text of each file, by its path in the folder. A single file's is under ''. */
  texts: Record<string, string>;
}

/** What editors and cargo leave in a crate's folder. */
const IGNORED = /^(target\/|Cargo\.lock$)|(^|\/)\./;

/** Each input's path and pinned digest. */
export function localInputsOf(source: Pin['source']): [string, string][] {
  const shim = source.kind === 'crate' ? source.shim : undefined;
  return shim ? [...patchesOf(source), [shim.path, shim.sha256]] : patchesOf(source);
}

const besidePins = (name: string, { pinsFile }: PinPaths): string => path.resolve(pinsFile, '..', name);

/** Whether it is a user's own file, and not the package's. */
export const isBesidePins = (name: string, pinPaths: PinPaths): boolean =>
  existsSync(besidePins(name, pinPaths));

/** Users copy the pins elsewhere, and those still name the package's files. */
export const locateInput = (name: string, pinPaths: PinPaths): string | undefined =>
  [besidePins(name, pinPaths), path.join(pinPaths.packageRoot, name)].find(existsSync);

/** Neither a BOM nor a checkout's line ends count. */
const readText = async (file: string): Promise<string> =>
  decodeText(await readFile(file)).replaceAll('\r\n', '\n');

async function readInput(name: string, pinPaths: PinPaths): Promise<LocalInput> {
  const file = locateInput(name, pinPaths);
  if (!file) {
    throw new FailedCheck(
      `${name} is neither beside ${pinPaths.pinsFile} nor in profsym's package. Put it back, or remove it from the pin.`,
    );
  }
  if (!(await stat(file)).isDirectory()) {
    const text = await readText(file);
    return { file, sha256: sha256(text), texts: { '': text } };
  }
  const texts: Record<string, string> = {};
  for (const { name: inner } of await listFiles(file)) {
    if (!IGNORED.test(inner)) texts[inner] = await readText(path.join(file, inner));
  }
  const digests = Object.entries(texts).map(([inner, text]) => [inner, sha256(text)]);
  return { file, sha256: treeDigest(Object.fromEntries(digests)), texts };
}

/** An input of a tool, if it is the pinned one. */
export async function readPinnedInput(
  [name, pinned]: [string, string],
  tool: { name: string; pin: Pin; pinPaths: PinPaths },
  next = `Restore it, or pin it: profsym pins bump ${tool.name} ${tool.pin.version}`,
): Promise<LocalInput> {
  const input = await readInput(name, tool.pinPaths);
  if (input.sha256 === pinned) return input;
  throw new FailedCheck(
    `${input.file} is not the one that ${tool.name} pins: its SHA-256 is ${input.sha256}, not ${pinned}. ${next}`,
  );
}

/** The source with the digests that its files have now. */
export async function withFreshDigests(source: Pin['source'], pinPaths: PinPaths): Promise<Pin['source']> {
  if (source.kind === 'package') return source;
  const fresh = structuredClone(source);
  for (const [name] of patchesOf(source)) fresh.patches![name] = (await readInput(name, pinPaths)).sha256;
  if (fresh.kind === 'crate' && fresh.shim) {
    fresh.shim.sha256 = (await readInput(fresh.shim.path, pinPaths)).sha256;
  }
  return fresh;
}

/** Puts the files that lie beside the pins into `dir`, for a copy of the pins there. */
export async function copyLocalInputs(pins: Pins, pinPaths: PinPaths, dir: string): Promise<void> {
  for (const [name] of Object.values(pins.tools).flatMap(({ source }) => localInputsOf(source))) {
    const from = besidePins(name, pinPaths);
    const filter = (file: string): boolean => path.relative(from, file) !== 'target';
    if (existsSync(from))
      await cp(from, path.join(dir, name), { recursive: true, dereference: true, filter });
  }
}
