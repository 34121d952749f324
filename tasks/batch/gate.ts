import type { Capacity } from './capacity';

export interface Need {
  /** A share of one worker: a job that often waits leaves room for another. */
  workers: number;
  bytes: number;
}

/** Lets work in, first come first served, while the capacity lasts. What exceeds it runs alone. */
export class Gate {
  private readonly inside = new Set<Need>();
  private readonly waiting: { need: Need; enter(): void }[] = [];

  constructor(readonly capacity: Capacity) {}

  async admit<T>({ workers, bytes }: Need, work: () => Promise<T>): Promise<T> {
    const need = { workers, bytes };
    await new Promise<void>((enter) => {
      this.waiting.push({ need, enter });
      this.letIn();
    });
    try {
      return await work();
    } finally {
      this.inside.delete(need);
      this.letIn();
    }
  }

  private letIn(): void {
    while (this.waiting.length > 0 && this.hasRoomFor(this.waiting[0].need)) {
      const next = this.waiting.shift()!;
      this.inside.add(next.need);
      next.enter();
    }
  }

  private hasRoomFor(need: Need): boolean {
    const fits = (key: keyof Need): boolean =>
      [...this.inside].reduce((sum, other) => sum + other[key], need[key]) <= this.capacity[key];
    return this.inside.size === 0 || (fits('workers') && fits('bytes'));
  }
}
