// What a comparison keeps of each run. It stays small, however large the profile is.
import type { Finding } from './findings';

/** Picks the threads whose names hold these texts, in any case. */
export interface ThreadChoice {
  process?: string;
  thread?: string;
}

/** A parent comes before its children, and its time includes theirs. A root's parent is -1. */
export interface CostTree {
  parent: Int32Array;
  func: Int32Array;
  ms: Float64Array;
}

export interface CostedFunction {
  /** Without what a compiler adds. Empty for all the nameless code of a library. */
  name: string;
  /** For a script's function, its file. */
  library: string;
}

/** The wrapper reads only `gainedSymbols`. A `func` is an index into `functions`. */
export interface Costs {
  /** Whether the file lacks names that these have. */
  gainedSymbols?: boolean;
  /** What was measured, in words. Runs can be compared only if it is the same. */
  measure: string;
  /** Why the run can't be compared at all. */
  fault?: string;
  startTime: number;
  /** What one sample stands for. */
  sampleMs: number;
  functions: CostedFunction[];
  selfMs: Float64Array;
  /** The part of `selfMs` for which the function was inlined. */
  inlinedMs: Float64Array;
  lines: { func: number; file: string; line: number; ms: number }[];
  /** From the outermost callers inwards. */
  calls: CostTree;
  /** Self time, from each function out through its nearest callers. */
  callers: CostTree;
}

/** One profile of a benchmark. It has no `costs` if it could not be read. */
export interface Run {
  label: string;
  findings: Finding[];
  costs?: Costs;
}
