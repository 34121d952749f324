import path from 'node:path';
import { UsageError } from '../../../base';

/** perf's own default of 8 KB cuts the stacks of most C++ and Rust programs short. */
export const DEFAULT_STACK_SIZE = 32768;
/** Not 1000, so that sampling doesn't fall into step with a program's own timers. */
export const DEFAULT_FREQUENCY = 999;
/** It needs no hardware counters, which virtual machines lack, and no right to see the kernel. */
export const EVENT = 'cpu-clock:u';

/** A record's size is a 16-bit number, and the kernel copies the stack in words of 8 bytes. */
const WORD = 8;
const LARGEST_STACK_SIZE = 65528;

export const CALL_GRAPHS = ['dwarf', 'fp'] as const;

export interface Settings {
  /** How callers are found: later, in a copy of the stack; or by the kernel, along frame pointers. */
  callGraph: (typeof CALL_GRAPHS)[number];
  /** The bytes of stack that each sample copies, for unwinding later. */
  stackSize: number;
  /** Samples a second, of each running thread. */
  frequency: number;
}

export function parseStackSize(text: string): number {
  const size = /^(\d+|0x[\da-f]+)$/i.test(text) ? Number(text) : NaN;
  if (size > 0 && size <= LARGEST_STACK_SIZE && size % WORD === 0) return size;
  const nearest = Math.min(Math.ceil(size / WORD) * WORD, LARGEST_STACK_SIZE) || DEFAULT_STACK_SIZE;
  throw new UsageError(
    `--stack-size ${text} won't do: perf's stack dump is a multiple of ${WORD} bytes, ` +
      `from ${WORD} to ${LARGEST_STACK_SIZE}. Try ${nearest}.`,
  );
}

export function samplingFlags({ callGraph, stackSize, frequency }: Settings): string[] {
  const callers = callGraph === 'dwarf' ? `dwarf,${stackSize}` : callGraph;
  // A jitdump's times are of this clock.
  return ['-e', EVENT, '-F', String(frequency), '--call-graph', callers, '--clockid', 'mono'];
}

/** For the report, and for the Profiler's info panel. */
export function describeSettings(
  { callGraph, stackSize, frequency }: Settings,
  recorder: string,
  program: string,
): Record<string, string> {
  return {
    // Its arguments may hold secrets.
    Command: path.basename(program),
    Recorder: recorder,
    Event: EVENT,
    Frequency: `${frequency} Hz`,
    Unwinding: callGraph,
    ...(callGraph === 'dwarf' && { 'Stack size': `${stackSize} bytes` }),
  };
}
