// What a comparison of two builds says. schemas/comparison.schema.json publishes it. Times are milliseconds a run.

/** Only `slower` is a regression. */
export type Verdict = 'slower' | 'faster' | 'unchanged' | 'inconclusive';

/** A `candidate` changed by enough to matter, but the evidence does not hold. */
export type FunctionVerdict = 'slower' | 'faster' | 'moved' | 'candidate' | 'unchanged';

export interface Change {
  baseMs: number;
  newMs: number;
  deltaMs: number;
}

export interface MeasuredChange extends Change {
  /** The 95% interval of `deltaMs`. Absent with one run on a side. */
  intervalMs?: [number, number];
  /** Each run's time, in the order of the comparison's `runs`. */
  baseRunsMs: number[];
  newRunsMs: number[];
}

/** A function's self time, with every run scaled to the speed of the base's machine. */
export interface FunctionChange extends MeasuredChange {
  name: string;
  /** For a script's function, its file. Empty if it has neither. */
  library: string;
  verdict: FunctionVerdict;
  /** `other` is its old name, or the function that it went into or came out of. */
  move?: { how: 'renamed' | 'inlined' | 'outlined'; other: string };
  /** For a function that changed: the call paths that carry the change, nearest caller first, largest first. */
  callers?: (Change & { path: string[] })[];
  /** Likewise its source lines, numbered as in the new build. */
  lines?: (Change & { file: string; line: number })[];
}

/** A box of the differential flame graph, with the time of all that it calls. Its callees follow it. */
export interface FlameChange {
  name: string;
  library: string;
  /** Counts from 0, at the roots. */
  depth: number;
  baseMs: number;
  newMs: number;
}

export interface Comparison {
  /** The benchmark: the file name that its runs share. */
  name: string;
  verdict: Verdict;
  /** One or two plain sentences: the culprit, or why there is none and what to do next. */
  summary: string;
  /** What each run is called. */
  runs: { base: string[]; new: string[] };
  /** Largest change first. Empty if a profile spoils the comparison, and then the rest is absent. */
  functions: FunctionChange[];
  /** As measured, with no scaling. */
  total?: MeasuredChange;
  /** The part of the total's change that is spread evenly over the functions, as another machine's would be. */
  evenMs?: number;
  /** The smallest growth of a typical function that these runs would show four times in five. */
  detectableMs?: number;
  /** The runs a side that would settle the largest candidate. */
  runsNeeded?: number;
  flame?: FlameChange[];
}
