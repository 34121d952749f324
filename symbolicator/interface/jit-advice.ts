/** The import of a capture knows more, and puts that in its place. */
export const JIT_ADVICE =
  "JIT code is named as a capture is imported, from its runtime's perf map or jitdump. " +
  'Give profsym the perf.data with that file beside it, or use profsym record.';
