import { uninitialized, zeros } from '../memory/arena';

/** Numbers the stacks that have samples. Most stacks are only callers, and rows that are never written take no memory. */
export class StackRows {
  length = 0;
  /** Each row's stack. */
  readonly stacks: Int32Array;
  /** Per stack: its row + 1. */
  private readonly rows: Int32Array;

  constructor(stackCount: number) {
    this.stacks = uninitialized(Int32Array, stackCount);
    this.rows = zeros(Int32Array, stackCount);
  }

  /** NONE if it has no row. */
  rowOf(stack: number): number {
    return this.rows[stack] - 1;
  }

  /** Gives the new row. */
  add(stack: number): number {
    this.stacks[this.length] = stack;
    return (this.rows[stack] = ++this.length) - 1;
  }

  clear(): void {
    while (this.length > 0) this.rows[this.stacks[--this.length]] = 0;
  }
}
