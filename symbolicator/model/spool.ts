import type { Spooled, ThreadData } from './profile';
import { bytesIn, SpoolFile } from './spool-file';

/** Holds plain data in memory up to a budget, and in one temporary file from then on. */
export class Spool {
  readonly file: SpoolFile;

  constructor(
    tempDir: string,
    private bytesLeft: number,
  ) {
    this.file = new SpoolFile(tempDir);
  }

  get isFull(): boolean {
    return this.bytesLeft <= 0;
  }

  store<Value>(value: Value): Spooled<Value> {
    if (!this.isFull) this.bytesLeft -= bytesIn(value);
    return this.isFull ? this.file.store(value) : inMemory(value);
  }

  /** The payloads' text is spooled on its own, since only the writer needs it. */
  storeThread({ payloads: { text, ...holes }, ...rest }: ThreadData): Spooled<ThreadData> {
    return withText(this.store({ ...rest, payloads: holes }), text);
  }

  close(): void {
    this.file.close();
  }
}

// Each closure is made in a function of its own, so that it can't keep a spooled value alive.

export function inMemory<Value>(value: Value): Spooled<Value> {
  return { get: () => value };
}

type WithoutText = Omit<ThreadData, 'payloads'> & { payloads: Omit<ThreadData['payloads'], 'text'> };

function withText(spooled: Spooled<WithoutText>, text: Spooled<Uint8Array>): Spooled<ThreadData> {
  return {
    get() {
      const data = spooled.get();
      return { ...data, payloads: { ...data.payloads, text } };
    },
  };
}
