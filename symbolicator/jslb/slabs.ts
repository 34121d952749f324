import { LimitError, ProfileError } from '../errors';
import type { NextChunk } from '../io/file-bytes';
import { JsonReader } from '../json/reader';
import { ZEROS } from '../json/window';
import { JsonWriter } from '../json/writer';
import { MIB } from '../limits';
import { uninitialized } from '../memory/arena';
import type { KeptSlabs } from '../model/profile';
import type { Spool } from '../model/spool';
import type { Content } from './content';
import {
  ARRAY_TYPES,
  bytesOf,
  bytesPerValue,
  type NumberArray,
  placeholder,
  type Slab,
  SlabType,
} from './layout';
import { placeholdersIn } from './placeholders';
import { readSlabTable } from './slab-table';

const MAX_NESTING = 16;
/** Slabs can overlap, or be named many times, so a small file could stand for any amount of data. */
const MAX_USES = 4;
const LEAST_COST = 64;
/** In memory, each takes eight bytes. */
const MAX_VALUES = 2 ** 28;
/** A longer JSON slab is streamed. */
const LONGEST_WHOLE = 8 * MIB;
const CHUNK_BYTES = MIB / 4;

/** The slabs of one file, each read when it is asked for. */
export class Slabs {
  readonly root: number;
  private readonly slabs: Slab[];
  private nesting = 0;
  private bytesLeft: number;
  private valuesLeft = MAX_VALUES;

  /** Typed arrays that are only passed on go to `kept`. Without it, they become text. */
  constructor(
    private readonly content: Content,
    private readonly spool: Spool,
    readonly kept: KeptSlabs | undefined,
  ) {
    ({ slabs: this.slabs, root: this.root } = readSlabTable(content));
    this.bytesLeft = MAX_USES * content.size + MIB;
  }

  typeOf(index: number): SlabType {
    if (!this.slabs[index])
      throw new ProfileError(`it names slab ${index}, but has ${this.slabs.length} slabs`);
    return this.slabs[index].type;
  }

  /** Lets `read` take the value of a JSON slab. */
  json<Result>(index: number, read: (reader: JsonReader) => Result): Result {
    if (this.typeOf(index) !== SlabType.Json)
      throw new ProfileError(`slab ${index} has numbers, where a list or an object belongs`);
    if (++this.nesting > MAX_NESTING)
      throw new ProfileError(`its slabs form a cycle, or nest deeper than the limit of ${MAX_NESTING}`);
    const slab = this.use(index);
    const reader = new JsonReader(
      slab.length > LONGEST_WHOLE ? this.chunksOf(slab) : this.bytes(slab, ZEROS),
    );
    try {
      reader.begin();
      const result = read(reader);
      reader.finish();
      this.nesting--;
      return result;
    } catch (error) {
      if (error instanceof ProfileError && /\(byte \d+\)$/.test(error.message))
        error.message += ` of slab ${index}`;
      throw error;
    }
  }

  /** A typed slab of up to 32 bits, or of floats. */
  numbers(index: number): NumberArray {
    return this.array(index) as NumberArray;
  }

  /** Makes JSON text of this file stand on its own, but for the `kept` arrays. Most text is given back as it is. */
  resolve(text: Uint8Array, kept: KeptSlabs | null = this.kept ?? null): Uint8Array {
    let out: JsonWriter | undefined;
    let copied = 0;
    for (const { start, end, slab } of placeholdersIn(bytesOf(text))) {
      (out ??= new JsonWriter()).raw(text.subarray(copied, start));
      copied = end;
      const type = this.typeOf(slab);
      if (type === SlabType.Json) {
        out.raw(this.json(slab, (reader) => this.resolve(reader.readRaw(), kept)));
      } else if (kept) {
        const bytes = this.spool.store(this.bytes(this.use(slab), 0));
        out.ascii(placeholder(kept.arrays.push({ type, bytes }) - 1));
      } else if (type >= SlabType.Int64) {
        out.ascii(`[${this.array(slab).join()}]`);
      } else {
        out.numbers(Float64Array.from(this.numbers(slab)));
      }
    }
    out?.raw(text.subarray(copied));
    return out?.written() ?? text;
  }

  private array(index: number): NumberArray | BigInt64Array {
    const { type, offset, length } = this.use(index);
    const count = length / bytesPerValue(type);
    if ((this.valuesLeft -= count) < 0)
      throw new LimitError(
        `its typed columns have more than the limit of ${MAX_VALUES.toLocaleString('en')} values`,
      );
    const array = uninitialized(ARRAY_TYPES[type] as typeof Int32Array, count);
    this.content.read(bytesOf(array), offset);
    return array;
  }

  private use(index: number): Slab {
    const slab = this.slabs[index];
    if ((this.bytesLeft -= Math.max(slab.length, LEAST_COST)) < 0)
      throw new ProfileError(
        `its slabs are used again, to more than the limit of ${MAX_USES} times its size`,
      );
    return slab;
  }

  private bytes({ offset, length }: Slab, zeros: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length + zeros).fill(0, length);
    this.content.read(bytes.subarray(0, length), offset);
    return bytes;
  }

  private chunksOf({ offset, length }: Slab): NextChunk {
    const room = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    let done = 0;
    return () => {
      const chunk = room.subarray(0, Math.min(length - done, CHUNK_BYTES));
      this.content.read(chunk, offset + done);
      done += chunk.length;
      return chunk.length > 0 ? chunk : undefined;
    };
  }
}
