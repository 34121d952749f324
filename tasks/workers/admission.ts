import type { Capacity } from './capacity';

/** Lets work in, first come first served, while the capacity lasts. What exceeds it runs alone. */
export class Gate {
  private readonly inUse: Capacity = { workers: 0, bytes: 0 };
  private readonly waiting: { bytes: number; enter(): void }[] = [];

  constructor(readonly capacity: Capacity) {}

  /** `work` takes one worker, and `bytes` of memory. */
  async admit<T>(bytes: number, work: () => Promise<T>): Promise<T> {
    await new Promise<void>((enter) => {
      this.waiting.push({ bytes, enter });
      this.letIn();
    });
    try {
      return await work();
    } finally {
      this.inUse.workers--;
      this.inUse.bytes -= bytes;
      this.letIn();
    }
  }

  private letIn(): void {
    while (this.waiting.length > 0 && this.hasRoomFor(this.waiting[0].bytes)) {
      const { bytes, enter } = this.waiting.shift()!;
      this.inUse.workers++;
      this.inUse.bytes += bytes;
      enter();
    }
  }

  private hasRoomFor(bytes: number): boolean {
    const { inUse, capacity } = this;
    return inUse.workers === 0 || (inUse.workers < capacity.workers && inUse.bytes + bytes <= capacity.bytes);
  }
}
