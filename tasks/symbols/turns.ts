/** Lets `size` tasks run side by side, or one alone, in the order in which they came. */
export class Turns {
  private free: number;
  private readonly waiting: { needs: number; start(): void }[] = [];

  constructor(private readonly size: number) {
    this.free = size;
  }

  shared<T>(task: () => Promise<T>): Promise<T> {
    return this.run(1, task);
  }

  alone<T>(task: () => Promise<T>): Promise<T> {
    return this.run(this.size, task);
  }

  private async run<T>(needs: number, task: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      this.waiting.push({ needs, start });
      this.admit();
    });
    try {
      return await task();
    } finally {
      this.free += needs;
      this.admit();
    }
  }

  private admit(): void {
    while (this.waiting.length > 0 && this.waiting[0].needs <= this.free) {
      const next = this.waiting.shift()!;
      this.free -= next.needs;
      next.start();
    }
  }
}
