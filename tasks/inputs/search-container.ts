// Finds the profiles in a file that can't be given to the symbolicator as it is, nor be rewritten.
import { createHash } from 'node:crypto';
import { chmodSync, mkdtempSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { discard, errorText, isDiskFull, readHead } from '../../base';
import { isTooDense, TOO_DENSE } from '../../symbolicator';
import { MAX_UNPACKED_BYTES, TOO_LARGE } from '../archives/limits';
import type { ZipEntry } from '../archives/zip';
import { classify, type Formats, isNamedLikeProfile, type Searching } from './classify';
import type { Discovered, Input } from './input';
import type { ListedFile } from './list-files';
import { unwrap, type Unwrapper, unwrapZipEntries } from './unwrap';
import { WRAPPING_BYTES, wrappingOf } from './wrapping';

const MAX_LAYERS = 4;
/** A file's name has at most 255 bytes, and a result's gains a start and an end. */
const LONGEST_NAME = 180;
const COMPRESSED = /\.(gz|zstd?|xz|bz2)$/;

/** `zipEntries` narrows the search of a zip to those. It rejects only after an abort. */
export async function searchContainer(
  container: ListedFile,
  { formats, tempDir, signal }: Searching,
  zipEntries?: ZipEntry[],
): Promise<Discovered> {
  const found: Discovered = { inputs: [], skipped: [] };
  const dir = mkdtempSync(path.join(tempDir, 'held-'));
  // A zip may be an input itself, under its own name.
  const names = new Set(zipEntries ? [path.posix.basename(container.name).toLowerCase()] : []);
  let [files, unpacked] = [0, 0];
  const newFile = (): string => path.join(dir, `${files++}`);

  // `inner` is the way from the container to a file: the name of each entry on it.
  const labelOf = (inner: string[]): string => [container.name, ...inner].join('/');
  const baseNameOf = (inner: string[]): string => path.posix.basename(labelOf(inner)).replace(COMPRESSED, '');
  const isExpected = (inner: string[]): boolean =>
    (container.named && inner.length === 0) || isNamedLikeProfile(labelOf(inner));
  const skip = (inner: string[], reason: string): unknown =>
    found.skipped.push({
      input: container.name,
      ...(inner.length > 0 && { entry: inner.join('/') }),
      reason,
    });

  function inputAt(file: string, inner: string[]): ListedFile & Pick<Input, 'label'> {
    const stats = statSync(file, { bigint: true });
    return {
      ...container,
      file,
      stats,
      size: Number(stats.size),
      name: nameBeside(container, inner, names),
      label: labelOf(inner),
    };
  }

  function lose(inner: string[], cause: string, isSure = isExpected(inner)): void {
    if (!isSure) return void skip(inner, `it can't be searched for profiles: ${cause}`);
    const message = `${labelOf(inner)} can't be read: ${cause}. Unpack it yourself, or make it again as a zip or a tar.`;
    // Each input needs a path of its own, even one that could not be unpacked.
    const stub = newFile();
    writeFileSync(stub, '');
    found.inputs.push({ ...inputAt(stub, inner), kind: 'unreadable', message });
  }

  async function open(inner: string[], layer: number, how: (to: Unwrapper) => Promise<void>): Promise<void> {
    const parts: [string, string[]][] = [];
    const wayTo = (name?: string): string[] => (name === undefined ? inner : [...inner, name]);
    try {
      if (layer > MAX_LAYERS) throw new Error(`it is packed more than the limit of ${MAX_LAYERS} times over`);
      await how({
        signal,
        newFile,
        isWanted: (head, name) =>
          isExpected(wayTo(name)) ||
          wrappingOf(head, labelOf(wayTo(name))) !== undefined ||
          formats.recognises(head, baseNameOf(wayTo(name))),
        count(bytes) {
          if ((unpacked += bytes) > MAX_UNPACKED_BYTES) throw new Error(TOO_LARGE);
          if (isTooDense(container.size, unpacked)) throw new Error(TOO_DENSE);
        },
        take: (part, name) => parts.push([part, wayTo(name)]),
        lose: (name, cause) => lose(wayTo(name), cause),
      });
    } catch (error) {
      signal.throwIfAborted();
      const isFull = isDiskFull(error);
      const cause = isFull ? 'the temporary folder is full' : errorText(error);
      lose(inner, cause, isFull || isExpected(inner));
    }
    for (const [part, way] of parts) {
      // Its result is as private as the container, and is told from an earlier one by the same time.
      chmodSync(part, (Number(container.stats.mode) & 0o777) | 0o600);
      utimesSync(part, container.stats.mtime, container.stats.mtime);
      if (!(await visit(part, way, layer + 1))) await discard(part);
    }
  }

  /** Gives whether the file became an input. */
  async function visit(file: string, inner: string[], layer: number): Promise<boolean> {
    const head = readHead(file, WRAPPING_BYTES);
    const wrapping = wrappingOf(head, labelOf(inner));
    if (wrapping) return open(inner, layer, (to) => unwrap(file, wrapping, to)).then(() => false);
    const name = baseNameOf(inner);
    const identify = (): ReturnType<Formats['identify']> => formats.identify(file, name);
    const content = await classify({ name, named: isExpected(inner), head, identify }, formats);
    if (content.kind === 'look-alike') skip(inner, content.reason);
    if (content.kind === 'profile')
      found.inputs.push({ ...inputAt(file, inner), ...content, result: 'beside' });
    return content.kind === 'profile';
  }

  let { file } = container;
  if (container.bytePath) symlinkSync(container.bytePath, (file = newFile()));
  if (zipEntries) await open([], 1, (to) => unwrapZipEntries(zipEntries, to));
  else await visit(file, [], 1);
  if (!zipEntries && isExpected([]) && found.inputs.length + found.skipped.length === 0) {
    skip([], 'it is an archive that holds no profile');
  }
  return found;
}

/** A name in the nearest folder that can be written to. Nothing that an archive says can lead out of it. */
function nameBeside({ name, bytePath }: ListedFile, inner: string[], taken: Set<string>): string {
  const at = name.lastIndexOf('/', bytePath ? name.search(/%[89A-F][0-9A-F]|$/) : undefined) + 1;
  const whole = [
    name.slice(at).replaceAll('/', '-'),
    ...inner.map((part) => part.replace(/[^\w.+-]/g, '-')),
  ].join('-');
  let base = whole;
  if (whole.length > LONGEST_NAME) {
    base = `${whole.slice(0, LONGEST_NAME)}-${createHash('sha256').update(whole).digest('hex').slice(0, 8)}`;
  }
  let unique = base;
  for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${base}-${copy}`;
  taken.add(unique.toLowerCase());
  return name.slice(0, at) + unique;
}
