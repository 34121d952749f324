import type { Capacity } from './capacity';

interface Work {
  bytes: number;
  enter(work: Work): void;
}

/** Lets work in, first come first served, while the capacity lasts. What exceeds it runs alone. */
export class Gate {
  private readonly inside = new Set<Work>();
  private readonly waiting: Work[] = [];

  constructor(readonly capacity: Capacity) {}

  /** `work` takes one worker, and `bytes` of memory. */
  async admit<T>(bytes: number, work: () => Promise<T>): Promise<T> {
    const admitted = await new Promise<Work>((enter) => {
      this.waiting.push({ bytes, enter });
      this.letIn();
    });
    try {
      return await work();
    } finally {
      this.inside.delete(admitted);
      this.letIn();
    }
  }

  private letIn(): void {
    while (this.waiting.length > 0 && this.hasRoomFor(this.waiting[0])) {
      const next = this.waiting.shift()!;
      this.inside.add(next);
      next.enter(next);
    }
  }

  private hasRoomFor({ bytes }: Work): boolean {
    const { inside, capacity } = this;
    const needed = [...inside].reduce((sum, other) => sum + other.bytes, bytes);
    return inside.size === 0 || (inside.size < capacity.workers && needed <= capacity.bytes);
  }
}
