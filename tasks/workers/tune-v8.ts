// While any of these flags is set, Node can't use the compiled code that it ships for its own modules, and a thread
// takes twice as long to start. So they are set as late as they can be.
import { setV8Flags } from '../../base';

/** V8 reads these when it makes a thread's heap. Flags that pick a kind of collector crash a running process. */
const AT_START = [
  // With every core busy, compiling in the background only keeps a thread on slow code for longer.
  '--no-concurrent-recompilation',
  // A full collection drops the code that was compiled for running loops. A short batch then needs none.
  '--initial-old-space-size=128',
];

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

export const tuneNewThreads = (): void => setV8Flags(...AT_START);

export const tuneCompiler = (): void => setV8Flags(...FLAGS);
