import type { Overflow } from '../json/window';
import type { Columns, Payloads, Spooled, ThreadData } from './profile';
import { bytesIn, SpoolFile } from './spool-file';

/** Holds plain data in memory up to a budget, and in one temporary file from then on. */
export class Spool {
  readonly file: SpoolFile;
  private readonly hugeBytes: number;
  private huge: Spooled<unknown> | undefined;

  constructor(
    tempDir: string,
    private bytesLeft: number,
  ) {
    this.file = new SpoolFile(tempDir);
    this.hugeBytes = bytesLeft / 2 || Infinity;
  }

  get isFull(): boolean {
    return this.bytesLeft <= 0;
  }

  /** For a reader: a text that would take an eighth of the budget goes to the file as it is read. */
  overflow(): Overflow {
    return { put: (bytes) => this.file.put(bytes), after: this.bytesLeft / 8 };
  }

  store<Value>(value: Value): Spooled<Value> {
    const size = bytesIn(value);
    this.bytesLeft -= size;
    if (!this.isFull) return inMemory(value);
    if (size <= this.hugeBytes) return this.file.store(value);
    // It must fit in memory anyway, and reading it back would hold it twice. So it stays until the next such one.
    if (this.huge) this.huge.get = this.file.store(this.huge.get()).get;
    return (this.huge = inMemory(value));
  }

  /** The markers are spooled on their own, since most steps need only the samples; and their text is already. */
  storeThread({ payloads: { text, ...holes }, markers, ...rest }: ThreadData): Spooled<ThreadData> {
    return joined(this.store(rest), this.store({ markers, holes }), text);
  }

  close(): void {
    this.file.close();
  }
}

// Each closure is made in a function of its own, so that it can't keep a spooled value alive.

export function inMemory<Value>(value: Value): Spooled<Value> {
  return { get: () => value };
}

function joined(
  rest: Spooled<Omit<ThreadData, 'markers' | 'payloads'>>,
  spooled: Spooled<{ markers: Columns; holes: Omit<Payloads, 'text'> }>,
  text: Payloads['text'],
): Spooled<ThreadData> {
  return {
    get() {
      let loaded: ReturnType<typeof spooled.get> | undefined;
      return {
        ...rest.get(),
        get markers() {
          return (loaded ??= spooled.get()).markers;
        },
        get payloads() {
          return { ...(loaded ??= spooled.get()).holes, text };
        },
      };
    },
  };
}
