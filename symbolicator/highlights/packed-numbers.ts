import { deflateRawSync } from 'node:zlib';
import { uninitialized } from '../memory/arena';

/** Whole numbers below 2^31, as unsigned LEB128. */
export class PackedNumbers {
  private readonly bytes: Uint8Array;
  private length = 0;

  constructor(mostNumbers: number) {
    this.bytes = uninitialized(Uint8Array, mostNumbers * 5);
  }

  add(value: number): void {
    for (; value > 0x7f; value >>>= 7) this.bytes[this.length++] = value | 0x80;
    this.bytes[this.length++] = value;
  }

  pack(heading = ''): string {
    return pack(Buffer.concat([Buffer.from(heading), this.bytes.subarray(0, this.length)]));
  }
}

/** The fastest level, since a run waits for it. */
export function pack(content: string | Buffer): string {
  return deflateRawSync(content, { level: 1, chunkSize: 2 ** 17 }).toString('base64');
}
