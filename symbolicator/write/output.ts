import { writeFileSync } from 'node:fs';
import { JsonWriter } from '../json/writer';
import { MIB } from '../limits';
import { Gzip, GZIP_HEADER } from './gzip';

const CHUNK_BYTES = MIB;
const CHUNKS_IN_FLIGHT = 8;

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

  constructor(
    private readonly fd: number,
    compress: boolean,
  ) {
    this.gzip = compress ? new Gzip() : undefined;
    if (compress) writeFileSync(fd, GZIP_HEADER);
  }

  /** Waits until zlib is no further behind than `chunks`. */
  async catchUp(chunks = CHUNKS_IN_FLIGHT): Promise<void> {
    while (this.inFlight.length > chunks) writeFileSync(this.fd, await this.inFlight.shift()!);
  }

  async finish(): Promise<void> {
    this.put(this.writer.bytes, this.writer.length);
    await this.catchUp(0);
    if (this.gzip) writeFileSync(this.fd, this.gzip.trailer());
  }

  private put(chunk: Buffer, length: number): void {
    const release = (): unknown => idleChunks.length <= CHUNKS_IN_FLIGHT && idleChunks.push(chunk);
    if (this.gzip) {
      const compressed = this.gzip.compress(chunk.subarray(0, length));
      compressed.then(release, release);
      this.inFlight.push(compressed);
    } else {
      writeFileSync(this.fd, chunk.subarray(0, length));
      release();
    }
  }
}
