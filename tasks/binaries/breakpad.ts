import { decodeText, markedEncoding } from '../../base';
import { normalizeId } from './ids';
import { type Bytes, CorruptFileError } from './bytes';
import type { SymbolFileInfo } from './types';

/** FILE records come first, after a few INFO records, so the start tells whether there are lines. */
const START_BYTES = 64 * 1024;

/** A whole line record, FUNC, PUBLIC or STACK. The other records are always followed by one of these. */
const MAY_BE_LAST =
  /^([\da-f]+ [\da-f]+ \d+ \d+$|FUNC (m )?([\da-f]+ ){3}\S|PUBLIC (m )?([\da-f]+ ){2}\S|STACK )/i;

/** A PUBLIC record gives no size. Few functions are larger than this. */
const PUBLIC_BYTES = 64 * 1024;

export function isBreakpad(head: Buffer): boolean {
  return decodeText(head).startsWith('MODULE ');
}

export function readBreakpad(bytes: Bytes, info: SymbolFileInfo): void {
  const decoder = new TextDecoder(markedEncoding(bytes.head(3)));
  const decode = (part: Buffer): string => decoder.decode(part).replaceAll('\r', '\n');
  const start = decode(bytes.head(START_BYTES));
  const [, arch, id = '', name] = /^MODULE +\S+ +(\S+) +(\S+) +([^\r\n]*)/.exec(start) ?? [];
  const breakpadId = normalizeId(id);
  if (!breakpadId) throw new CorruptFileError('its MODULE line has no valid id');

  const richness = start.includes('\nFILE ') ? 'lines' : 'names';
  const codeId = /\nINFO CODE_ID (\w+)/.exec(start)?.[1];
  info.builds.push({ breakpadId, codeId, arch, richness, hasCode: false });
  info.moduleName = name.trimEnd();
  const end = bytes.size <= START_BYTES ? start : decode(bytes.read(bytes.size - START_BYTES, START_BYTES));
  const lastLine = end.slice(end.lastIndexOf('\n') + 1).trim();
  info.endsMidLine = lastLine !== '';
  if (info.endsMidLine && !MAY_BE_LAST.test(lastLine)) throw new CorruptFileError('it is cut off');
  info.endAddress = endAddressOf(end);
  if (bytes.size <= START_BYTES && !/\n(FUNC|PUBLIC) /.test(start))
    throw new CorruptFileError('it holds no functions');
}

/** Functions are sorted by address. STACK records come after them all, so they prove that none was lost. */
function endAddressOf(tail: string): number | undefined {
  if (tail.includes('\nSTACK ')) return undefined;
  const ends = [...tail.matchAll(/\n(FUNC|PUBLIC) (?:m )?([\da-f]+) ([\da-f]+) /gi)].map(
    ([, type, start, size]) => parseInt(start, 16) + (type === 'FUNC' ? parseInt(size, 16) : PUBLIC_BYTES),
  );
  return ends.length > 0 ? Math.max(...ends) : undefined;
}
