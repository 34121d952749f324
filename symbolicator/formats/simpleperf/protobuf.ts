import { ProfileError } from '../../errors';

const WireType = { varint: 0, fixed64: 1, bytes: 2, fixed32: 5 } as const;
const LONGEST_VARINT = 10;
const utf8 = new TextDecoder();

/** Steps through the fields of one protobuf message. Fields that nobody asks for are passed over. */
export class Message {
  /** The number of the field that `next` reached. */
  field = 0;
  private wireType = 0;
  private valueStart = 0;
  /** The two halves of the last varint. */
  private low = 0;
  private high = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private position: number,
    private readonly end: number,
  ) {}

  next(): boolean {
    if (this.position === this.end) return false;
    this.readVarint();
    this.field = this.low >>> 3;
    this.wireType = this.low & 7;
    if (this.wireType === WireType.varint) this.readVarint();
    else if (this.wireType === WireType.fixed64) this.take(8);
    else if (this.wireType === WireType.fixed32) this.take(4);
    else if (this.wireType === WireType.bytes) this.take(this.readVarint());
    else throw this.damaged('a field of unknown type');
    return true;
  }

  /** Rounded above 2^53. */
  uint(): number {
    this.expect(WireType.varint);
    return this.high * 2 ** 32 + this.low;
  }

  int32(): number {
    this.expect(WireType.varint);
    return this.low | 0;
  }

  /** Exact for all 64 bits, which kernel addresses need. */
  hex(): string {
    this.expect(WireType.varint);
    const low = this.low.toString(16);
    return this.high === 0 ? low : this.high.toString(16) + low.padStart(8, '0');
  }

  string(): string {
    this.expect(WireType.bytes);
    return utf8.decode(this.bytes.subarray(this.valueStart, this.position));
  }

  message(): Message {
    this.expect(WireType.bytes);
    return new Message(this.bytes, this.valueStart, this.position);
  }

  private damaged(what: string): ProfileError {
    return new ProfileError(`the simpleperf trace is damaged: ${what} before byte ${this.position}`);
  }

  private expect(wireType: number): void {
    if (this.wireType !== wireType) throw this.damaged('a field of the wrong type');
  }

  private take(length: number): void {
    if (length > this.end - this.position) throw this.damaged('a field longer than its record');
    this.valueStart = this.position;
    this.position += length;
  }

  private readVarint(): number {
    let low = 0;
    let high = 0;
    for (let index = 0; index < LONGEST_VARINT && this.position < this.end; index++) {
      const byte = this.bytes[this.position++];
      const bits = byte & 0x7f;
      const shift = index * 7;
      // The fifth byte straddles the halves.
      if (shift < 32) low |= bits << shift;
      if (shift >= 28) high |= shift === 28 ? bits >>> 4 : bits << (shift - 32);
      if (byte < 0x80) {
        this.low = low >>> 0;
        this.high = high >>> 0;
        return this.high * 2 ** 32 + this.low;
      }
    }
    throw this.damaged('a number without an end');
  }
}
