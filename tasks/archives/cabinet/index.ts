// A cabinet of one file, as a Microsoft symbol store keeps NAME.pd_. [MS-CAB] has the layout and [MS-MCI] has MSZIP.
// The format's own limit is 65,535 blocks of 32 KiB, or 2 GiB.
import { inflateRawSync } from 'node:zlib';
import { ChunkReader } from '../chunk-reader';
import { decompress } from '../compression';
import { DAMAGED } from './bits';
import { FRAME_BYTES, LzxDecoder } from './lzx';

const IN_A_SET = 0b011;
const HAS_RESERVE = 0b100;

type Decode = (block: Buffer, size: number) => Buffer;

export function isCabinet(head: Buffer): boolean {
  return head.toString('latin1', 0, 8) === 'MSCF\0\0\0\0';
}

/** The content of the cabinet's file. An error's message is the cause alone. */
export async function* readCabinet(file: string): AsyncGenerator<Buffer> {
  await using input = new ChunkReader(decompress(file));
  const header = await input.read(36);
  const flags = header.readUInt16LE(30);
  if (flags & IN_A_SET || header.readUInt16LE(26) !== 1 || header.readUInt16LE(28) !== 1) {
    throw new Error('it is a cabinet of several files or parts; unpack it first');
  }
  const reserve = flags & HAS_RESERVE ? await input.read(4) : Buffer.alloc(4);
  await input.read(reserve.readUInt16LE(0));
  const folder = await input.read(8);
  const decode = decoderFor(folder.readUInt16LE(6));
  await input.skipTo(header.readUInt32LE(16));
  const entry = await input.read(8);
  if (entry.readUInt32LE(4) !== 0) throw new Error(DAMAGED);

  await input.skipTo(folder.readUInt32LE(0));
  for (let left = entry.readUInt32LE(0), blocks = folder.readUInt16LE(4); left > 0; blocks--) {
    const head = await input.read(8 + reserve[3]);
    const [checksum, size] = [head.readInt32LE(0), head.readUInt16LE(6)];
    if (blocks === 0 || size > Math.min(left, FRAME_BYTES)) throw new Error(DAMAGED);
    const block = await input.read(head.readUInt16LE(4));
    // Writers disagree on whether it covers reserved bytes.
    if (checksum !== 0 && reserve[3] === 0 && checksum !== (checksumOf(block) ^ head.readInt32LE(4))) {
      throw new Error('its checksum is wrong');
    }
    const content = decode(block, size);
    if (content.length !== size) throw new Error(DAMAGED);
    left -= size;
    yield content;
  }
}

function decoderFor(compression: number): Decode {
  const method = compression & 0xf;
  if (method === 0) return (block) => block;
  if (method === 1) return mszip();
  if (method !== 3) throw new Error('it is a cabinet that uses neither MSZIP nor LZX; unpack it first');
  const lzx = new LzxDecoder((compression >> 8) & 0x1f);
  return (block, size) => lzx.frame(block, size);
}

/** Each block is "CK" and a deflate stream, which may refer to the blocks before. */
function mszip(): Decode {
  let dictionary: Buffer | undefined;
  return (block) => {
    try {
      const content = inflateRawSync(block.subarray(2), { dictionary, maxOutputLength: FRAME_BYTES });
      dictionary = Buffer.concat(dictionary ? [dictionary, content] : [content]).subarray(-FRAME_BYTES);
      return content;
    } catch (error) {
      throw new Error(DAMAGED, { cause: error });
    }
  };
}

function checksumOf(block: Buffer): number {
  const rest = block.length % 4;
  let sum = rest && block.readUIntBE(block.length - rest, rest);
  for (let at = 0; at + 4 <= block.length; at += 4) sum ^= block.readInt32LE(at);
  return sum;
}
