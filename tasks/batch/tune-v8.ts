import { setFlagsFromString } from 'node:v8';

/** A later V8 may lack one of the flags, and would say so on stderr. */
const LAST_TRIED_NODE = 24;

// V8 reads each of these when it needs it, or when a thread starts. Flags that pick a kind of collector crash a running process.
const FLAGS = [
  // A batch lasts seconds, and V8 would spend a quarter of them on optimising code. These more than halve that.
  '--max-inlined-bytecode-size=60',
  '--max-inlined-bytecode-size-cumulative=200',
  '--no-turbo-loop-peeling',
  // Skips the interpreter.
  '--always-sparkplug',
  // With every core busy, compiling in the background only keeps a thread on slow code for longer.
  '--no-concurrent-recompilation',
  // Optimised code is thrown away with the shapes of the last profile's objects.
  '--retain-maps-for-n-gc=100',
  // So is code that relied on a field's class, when the field turns out to hold another.
  '--no-track-field-types',
  // A full collection drops the code that was compiled for running loops. A short batch then needs none.
  '--initial-old-space-size=128',
  // Most of what a job allocates lives until it ends, so frequent small collections only copy it about.
  '--semi-space-growth-factor=16',
];

/** It affects every thread of the process, but in full only those that start afterwards. */
export function tuneV8(): void {
  if (parseInt(process.versions.node) <= LAST_TRIED_NODE) setFlagsFromString(FLAGS.join(' '));
}
