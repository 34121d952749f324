import type { Parked, ThreadData } from './profile';
import { bytesIn, SpoolFile } from './spool-file';

/** Holds plain data in memory up to a budget, and in one temporary file from then on. */
export class Spool {
  private readonly file: SpoolFile;

  constructor(
    tempDir: string,
    private bytesLeft: number,
  ) {
    this.file = new SpoolFile(tempDir);
  }

  get isFull(): boolean {
    return this.bytesLeft <= 0;
  }

  park<Value>(value: Value): Parked<Value> {
    if (!this.isFull) this.bytesLeft -= bytesIn(value);
    return this.isFull ? this.file.park(value) : inMemory(value);
  }

  /** The payloads' text is parked on its own, since only the writer needs it. */
  parkThread({ payloads: { text, ...holes }, ...rest }: ThreadData): Parked<ThreadData> {
    return withText(this.park({ ...rest, payloads: holes }), text);
  }

  close(): void {
    this.file.close();
  }
}

// Each closure is made in a function of its own, so that it can't keep a parked value alive.

export function inMemory<Value>(value: Value): Parked<Value> {
  return { get: () => value };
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
