import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { WriteError } from '../profile-error';
import { uniqueName } from '../unique-name';
import type { Parked, ThreadData } from './profile';

/** Holds plain data in memory up to a budget, and in one temporary file from then on. */
export class Spool {
  private readonly file: string;
  private fd: number | undefined;
  private fileLength = 0;

  constructor(
    tempDir: string,
    private bytesLeft: number,
  ) {
    this.file = path.join(tempDir, `${uniqueName()}.spool`);
  }

  get isFull(): boolean {
    return this.bytesLeft <= 0;
  }

  park<Value>(value: Value): Parked<Value> {
    if (!this.isFull) this.bytesLeft -= bytesIn(value);
    return this.isFull ? this.onDisk(value) : inMemory(value);
  }

  /** The payloads' text is parked on its own, since only the writer needs it. */
  parkThread({ payloads: { text, ...holes }, ...rest }: ThreadData): Parked<ThreadData> {
    return withText(this.park({ ...rest, payloads: holes }), text);
  }

  close(): void {
    if (this.fd === undefined) return;
    closeSync(this.fd);
    this.fd = undefined;
    rmSync(this.file, { force: true });
  }

  private onDisk<Value>(value: Value): Parked<Value> {
    // Text goes as it is: serialising would copy it, and it is most of a large thread.
    const isText = Buffer.isBuffer(value);
    const bytes = isText ? value : serialize(value);
    const position = this.fileLength;
    try {
      this.fd ??= this.openFile();
      for (let done = 0; done < bytes.length;) {
        done += writeSync(this.fd, bytes, done, Math.min(bytes.length - done, 2 ** 30), position + done);
      }
    } catch (error) {
      throw new WriteError(error);
    }
    this.fileLength += bytes.length;
    return inFile(this.fd, position, bytes.length, isText);
  }

  private openFile(): number {
    const fd = openSync(this.file, 'wx+', 0o600);
    // Without a name, the file goes with the process, however that ends. Windows keeps open files.
    if (process.platform !== 'win32') rmSync(this.file);
    return fd;
  }
}

// Each closure is made in a function of its own, so that it can't keep a parked value alive.

export function inMemory<Value>(value: Value): Parked<Value> {
  return { get: () => value };
}

function inFile<Value>(fd: number, position: number, length: number, isText: boolean): Parked<Value> {
  return {
    get() {
      const bytes = Buffer.allocUnsafeSlow(length);
      for (let done = 0; done < length;) {
        const count = readSync(fd, bytes, done, Math.min(length - done, 2 ** 30), position + done);
        if (count === 0) throw new WriteError('a temporary file was cut short');
        done += count;
      }
      return (isText ? bytes : deserialize(bytes)) as Value;
    },
  };
}

type WithoutText = Omit<ThreadData, 'payloads'> & { payloads: Omit<ThreadData['payloads'], 'text'> };

function withText(parked: Parked<WithoutText>, text: Parked<Uint8Array>): Parked<ThreadData> {
  return {
    get() {
      const data = parked.get();
      return { ...data, payloads: { ...data.payloads, text } };
    },
  };
}

function bytesIn(value: unknown): number {
  const OBJECT_OVERHEAD = 128;
  if (ArrayBuffer.isView(value)) return OBJECT_OVERHEAD + value.byteLength;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.values(value).reduce((sum: number, part) => sum + bytesIn(part), OBJECT_OVERHEAD);
}
