import { writeFileSync, writeSync } from 'node:fs';
import { JsonWriter } from '../json/writer';
import { MIB } from '../limits';
import { Gzip, GZIP_HEADER, stored } from './gzip';

const CHUNK_BYTES = MIB;
const CHUNKS_IN_FLIGHT = 8;
/** One thread is written without a pause, in which zlib could hand its chunks back. */
const MOST_CHUNKS_HELD = 32;

/** Fresh memory costs a page fault for every 4 KiB, so chunks are used again, also by later profiles. */
const idleChunks: Buffer[] = [];

const takeChunk = (): Buffer => idleChunks.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);

/** Passes on what `writer` gets, a chunk at a time. */
export class Output {
  readonly writer = new JsonWriter(takeChunk(), (chunk, length) => {
    this.put(chunk, length);
    return takeChunk();
  });
  private readonly gzip: Gzip | undefined;
  private readonly inFlight: Promise<Uint8Array>[] = [];
  private passedOn = 0;

  constructor(
    private readonly fd: number,
    compress: boolean,
  ) {
    this.gzip = compress ? new Gzip() : undefined;
    if (compress) writeFileSync(fd, GZIP_HEADER);
  }

  /** How much there is so far, before compression. */
  get position(): number {
    return this.passedOn + this.writer.length;
  }

  /** Leaves room, before all else, for bytes that `finish` will get. */
  reserveHead(length: number): void {
    const room = Buffer.alloc(length);
    writeFileSync(this.fd, this.gzip ? stored(room) : room);
    this.passedOn = length;
  }

  /** Like `writer.raw`. A long run goes straight to a plain file. */
  bytes(bytes: Uint8Array): void {
    const { writer } = this;
    if (this.gzip || bytes.length < CHUNK_BYTES) return writer.raw(bytes);
    writeFileSync(this.fd, writer.written());
    writeFileSync(this.fd, bytes);
    this.passedOn += writer.length + bytes.length;
    writer.length = 0;
  }

  /** Waits until zlib is no further behind than `chunks`. */
  async catchUp(chunks = CHUNKS_IN_FLIGHT): Promise<void> {
    while (this.inFlight.length > chunks) writeFileSync(this.fd, await this.inFlight.shift()!);
  }

  async finish(head?: Buffer): Promise<void> {
    this.put(this.writer.bytes, this.writer.length);
    await this.catchUp(0);
    if (this.gzip) writeFileSync(this.fd, this.gzip.trailer(head));
    if (!head) return;
    const [bytes, at] = this.gzip ? [stored(head), GZIP_HEADER.length] : [head, 0];
    for (let done = 0; done < bytes.length;)
      done += writeSync(this.fd, bytes, done, bytes.length - done, at + done);
  }

  private put(chunk: Buffer, length: number): void {
    this.passedOn += length;
    const release = (): unknown => idleChunks.length <= CHUNKS_IN_FLIGHT && idleChunks.push(chunk);
    if (this.gzip && this.inFlight.length >= MOST_CHUNKS_HELD) {
      this.inFlight.push(Promise.resolve(this.gzip.compressNow(chunk.subarray(0, length))));
      release();
    } else if (this.gzip) {
      const compressed = this.gzip.compress(chunk.subarray(0, length));
      compressed.then(release, release);
      this.inFlight.push(compressed);
    } else {
      writeFileSync(this.fd, chunk.subarray(0, length));
      release();
    }
  }
}
