// Where the files of a Linux package lie: deb(5) and RPM's "V4 Package format" have the layouts.
import { open } from 'node:fs/promises';
import { type Compression, compressionOf, type Range } from './compression';
import { readCpio } from './cpio';
import { readTar } from './tar';

/** Only debian-binary, the control archive and signatures come before the data. */
const MAX_MEMBERS = 16;
const RPM_LEAD_BYTES = 96;

export interface Payload {
  read: typeof readTar;
  range?: Range;
  compression?: Compression;
}

type ReadAt = (offset: number, length: number) => Promise<Buffer>;

const isDeb = (head: Buffer): boolean => head.toString('latin1', 0, 21) === '!<arch>\ndebian-binary';
const isRpm = (head: Buffer): boolean => head.toString('hex', 0, 4) === 'edabeedb';

export const isPackage = (head: Buffer): boolean => isDeb(head) || isRpm(head);

/** Of a package, or of a bare tar. An error's message is the cause alone. */
export async function payloadOf(file: string): Promise<Payload> {
  await using handle = await open(file);
  const readAt: ReadAt = async (offset, length) => {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, offset);
    if (bytesRead < length) throw new Error('it is cut off');
    return buffer;
  };
  const head = await readAt(0, Math.min(21, (await handle.stat()).size));
  if (!isPackage(head)) return { read: readTar, compression: compressionOf(head) };
  const range = isDeb(head) ? await debData(readAt) : await rpmPayload(readAt);
  const compression = compressionOf(await readAt(range.start, 8));
  return { read: isDeb(head) ? readTar : readCpio, range, compression };
}

/** An ar archive: each member has a 60-byte header of text, and is padded to an even length. */
async function debData(readAt: ReadAt): Promise<Range> {
  for (let member = 0, at = 8; member < MAX_MEMBERS; member++) {
    const header = (await readAt(at, 60)).toString('latin1');
    const [start, size] = [at + 60, Number(/^(\d+) *`\n$/.exec(header.slice(48))?.[1])];
    if (Number.isNaN(size)) break;
    if (header.startsWith('data.tar') && size > 0) return { start, end: start + size - 1 };
    at = start + size + (size % 2);
  }
  throw new Error('it is damaged: it has no data.tar');
}

/** It follows the signature, which is padded to 8 bytes, and the header. Each is an index and its data. */
async function rpmPayload(readAt: ReadAt): Promise<Range> {
  const endOfHeader = async (at: number): Promise<number> => {
    const header = await readAt(at, 16);
    if (header.toString('hex', 0, 3) !== '8eade8') throw new Error('its header is damaged');
    return at + 16 + 16 * header.readUInt32BE(8) + header.readUInt32BE(12);
  };
  return { start: await endOfHeader(Math.ceil((await endOfHeader(RPM_LEAD_BYTES)) / 8) * 8) };
}
