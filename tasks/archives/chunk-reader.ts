/** Reads a stream in the lengths that its format has. It throws "it is cut off" past the end. */
export class ChunkReader {
  position = 0;
  private rest: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer>) {}

  async *stream(length: number): AsyncGenerator<Buffer> {
    for (const end = this.position + length; this.position < end;) {
      if (this.rest.length === 0) {
        const { done, value } = await this.chunks.next();
        if (done) throw new Error('it is cut off');
        this.rest = value;
      }
      const piece = this.rest.subarray(0, end - this.position);
      this.rest = this.rest.subarray(piece.length);
      this.position += piece.length;
      yield piece;
    }
  }

  async read(length: number): Promise<Buffer> {
    const pieces: Buffer[] = [];
    for await (const piece of this.stream(length)) pieces.push(piece);
    return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
  }

  async skipTo(position: number): Promise<void> {
    if (position < this.position) throw new Error('it is damaged: its parts overlap');
    for await (const piece of this.stream(position - this.position)) void piece;
  }

  /** A compressed stream is checked only at its end. */
  async drain(): Promise<void> {
    while (!(await this.chunks.next()).done);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.chunks.return?.();
  }
}
