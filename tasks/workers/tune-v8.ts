// While nearly any flag is set, Node can't use the compiled code that it ships for its own modules, and a thread
// takes twice as long to start. So they are set as late as they can be.
import type { Worker } from 'node:worker_threads';
import { setV8Flags } from '../../base';

// V8 reads these two when it makes a thread's heap. Flags that pick a kind of collector crash a running process.
/** With every core busy, compiling in the background only keeps a thread on slow code for longer. Node bears it. */
const COMPILE_IN_TURN = '--no-concurrent-recompilation';
/** A full collection drops the code that was compiled for running loops. A short batch then needs none. */
const ROOMY_HEAP = '--initial-old-space-size=128';
const USUAL_HEAP = '--initial-old-space-size=0';
const HEAP_TIMEOUT_MS = 20;

/** V8 reads each of these when it needs it, and bears a change while the main thread's code is being compiled. */
export const FLAGS = [
  // A batch lasts seconds, and V8 would spend a quarter of them on optimising code. These more than halve that.
  // Not --max-inlined-bytecode-size: V8 crashes if that falls while it compiles.
  '--max-inlined-bytecode-size-small=60',
  '--max-inlined-bytecode-size-absolute=200',
  '--max-inlined-bytecode-size-cumulative=0',
  '--no-turbo-loop-peeling',
  '--no-turbo-loop-rotation',
  '--no-turbo-cf-optimization',
  '--no-turbo-escape',
  '--no-turbo-store-elimination',
  // Skips the interpreter.
  '--always-sparkplug',
  // Optimised code is thrown away with the shapes of the last profile's objects.
  '--retain-maps-for-n-gc=100',
  // So is code that relied on a field's class, when the field turns out to hold another.
  '--no-track-field-types',
  // No core is free for the collector's helpers.
  '--no-parallel-scavenge',
];

/** Takes the heap's flag back once V8 has read it, which is before Node loads its modules in those threads. */
export function startTuned<Pool extends { threads: Worker[] }>(start: () => Pool): Pool {
  setV8Flags(COMPILE_IN_TURN, ROOMY_HEAP);
  const pool = start();
  // A thread fills in its limits just before it makes its heap. One that misses the flag is only slower.
  for (let waited = 0, isDue = false; !isDue && waited < HEAP_TIMEOUT_MS; waited++) {
    isDue = pool.threads.every(({ resourceLimits }) => resourceLimits!.maxOldGenerationSizeMb! > 0);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  }
  setV8Flags(USUAL_HEAP);
  return pool;
}

export const tuneCompiler = (): void => setV8Flags(...FLAGS, ROOMY_HEAP);
