import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { WriteError } from '../errors';
import { MAX_BYTES_PER_CALL } from '../io/read-at';
import { readStored } from '../io/stored-text';
import { uniqueName } from '../io/unique-name';
import { MIB } from '../limits';
import { isObject } from './checks';
import type { Spooled } from './profile';

/** Serialising copies a value, so a larger one is written array by array. */
const LARGEST_SERIALIZED = 8 * MIB;

type Get<Value = unknown> = () => Value;
type ArrayType = new (buffer: ArrayBufferLike) => unknown;

/** Keeps plain data in one temporary file, which is made when first needed. */
export class SpoolFile {
  private readonly file: string;
  private fd: number | undefined;
  private length = 0;

  constructor(tempDir: string) {
    this.file = path.join(tempDir, `${uniqueName()}.spool`);
  }

  store<Value>(value: Value): Spooled<Value> {
    return { get: this.serialize(value) as Get<Value> };
  }

  close(): void {
    if (this.fd === undefined) return;
    closeSync(this.fd);
    this.fd = undefined;
    rmSync(this.file, { force: true });
  }

  /** It gives bound functions, since a closure would keep the value alive. */
  private serialize(value: unknown): Get {
    if (Buffer.isBuffer(value)) return this.append(value);
    if (ArrayBuffer.isView(value)) {
      const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      return getArray.bind(null, this.append(bytes), value.constructor as ArrayType);
    }
    if (!isObject(value) || bytesIn(value) <= LARGEST_SERIALIZED)
      return getSerialized.bind(null, this.append(serialize(value)));
    const members = new Map(Object.entries(value).map(([key, member]) => [key, this.serialize(member)]));
    return getObject.bind(null, members);
  }

  private append(bytes: Uint8Array): Get<Buffer> {
    return readStored.bind(null, { ...this.put(bytes), length: bytes.length });
  }

  /** Adds the bytes at the end, and gives their place. */
  put(bytes: Uint8Array): { fd: number; position: number } {
    const position = this.length;
    try {
      this.fd ??= this.open();
      for (let done = 0; done < bytes.length;) {
        const count = Math.min(bytes.length - done, MAX_BYTES_PER_CALL);
        done += writeSync(this.fd, bytes, done, count, position + done);
      }
    } catch (error) {
      throw new WriteError(error);
    }
    this.length += bytes.length;
    return { fd: this.fd, position };
  }

  private open(): number {
    const fd = openSync(this.file, 'wx+', 0o600);
    // Without a name, the file goes with the process, however that ends. Windows keeps open files.
    if (process.platform !== 'win32') rmSync(this.file);
    return fd;
  }
}

const getArray = (bytes: Get<Buffer>, Type: ArrayType): unknown => new Type(bytes().buffer);
const getSerialized = (bytes: Get<Buffer>): unknown => deserialize(bytes());
const getObject = (members: Map<string, Get>): unknown =>
  Object.fromEntries([...members].map(([key, get]) => [key, get()]));

/** About what the value takes in memory. */
export function bytesIn(value: unknown): number {
  const OBJECT_OVERHEAD = 128;
  if (ArrayBuffer.isView(value)) return OBJECT_OVERHEAD + value.byteLength;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.values(value).reduce((sum: number, part) => sum + bytesIn(part), OBJECT_OVERHEAD);
}
