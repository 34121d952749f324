import { readStored } from '../io/stored-text';
import { viewOf } from '../json/bytes';
import type { ScannedPayloads } from './scanner';

/** Small, since a marker that is out of order costs two reads. */
const READ_BYTES = 16 * 1024;

/** The part of a thread's marker text that is at hand: all of it, unless that lies in a file. */
export class PayloadText {
  bytes: Buffer;
  view: DataView;
  /** The place of `bytes` in the whole text. */
  base = 0;
  private end: number;

  constructor(private readonly scanned: ScannedPayloads) {
    this.bytes = scanned.text;
    this.view = viewOf(this.bytes);
    this.end = this.bytes.length;
  }

  cover(start: number, end: number): void {
    if (start < this.base || end > this.end) this.load(start, end);
  }

  private load(start: number, end: number): void {
    const stored = this.scanned.stored!;
    const length = Math.min(Math.max(end - start, READ_BYTES), stored.length - start);
    if (length > this.bytes.length) this.view = viewOf((this.bytes = Buffer.allocUnsafeSlow(length)));
    readStored(stored, start, this.bytes.subarray(0, length));
    this.base = start;
    this.end = start + length;
  }
}
