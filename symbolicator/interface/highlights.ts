import type { Library } from './library';

/** A small picture of where a profile's time goes, for the HTML report. Shares run from 0 to 1. */
export interface Highlights {
  /** What the shares are of: CPU time where the profile measured it, else samples. Idle samples never count. */
  weighting: 'cpu' | 'samples';
  /** What was summed: `ms`, `bytes`, or the plural of what was counted. Older reports lack it. */
  unit?: string;
  /** The busiest threads, busiest first. */
  threads: { pid: string; tid: string; share: number }[];
  hottest: HotFunction[];
  /** The widest boxes of the flame graph, each followed by its callees, widest first. */
  flame: FlameBox[];
  /** The libraries that have frames, with the paths at which their binaries may lie. No report has them. */
  libraries?: Library[];
  /** A report stores it apart. */
  detail?: Detail;
}

/** `unresolved` stands for all the nameless code of one library; `folded`, for a run of callers left out. */
export type FrameKind = 'native' | 'inline' | 'js' | 'label' | 'unresolved' | 'folded';

export interface Named {
  name: string;
  kind: FrameKind;
  library?: string;
}

export interface HotCode {
  name: string;
  file?: string;
  /** Its hottest line. */
  line?: number;
  /** Spent in its own instructions, which include those of the functions inlined into it. */
  share: number;
}

export interface HotFunction extends HotCode, Named {
  /** With everything that it calls. */
  total: number;
  /** Each is followed by what was inlined into it. `depth` counts from 1. */
  inlined: (HotCode & { depth: number })[];
}

export interface FlameBox extends Named {
  /** Counts from 0, at the roots. */
  depth: number;
  share: number;
}

/**
 * What the page needs to show each thread. "Packed" is deflated, then Base64. Numbers are packed as unsigned LEB128.
 * It is no contract with users, but reports store it: a change raises its version, and the old one must still be read.
 */
export interface Detail {
  version: 1;
  /**
   * Packed JSON: the distinct places, each function's index into those, and each one's name.
   * A place is a kind, library, file and first line, each ended by NUL.
   */
  functions: string;
  count: number;
  /** Of `total` and `step`: `ms`, `bytes`, or the plural of what was counted. */
  unit: string;
  /** The weight of all threads, without sleep. */
  total: number;
  step: number;
  /** Packed numbers, in `step`s: each function's self weight, and then each one's total. */
  costs: string;
  /**
   * Packed: `Calls` as a line of JSON, then numbers. First come the stacks, callers first, each as 2 × CODE. If its
   * caller is not the stack before it, it is 2 × CODE + 1, and then the distance to its caller, or 0 at a root.
   * A stack's symbol is 2 × its function, plus 1 if inlined. CODE 0 is the symbol that the caller's symbol last
   * called. 1 and 2 are the first function not yet seen, called or inlined. Any other is 3 + the symbol.
   * Last comes each stack's line, if it has samples or its file is in `sources`; else 0.
   * Absent where there would be too much of it.
   */
  calls?: string;
}

export interface Calls {
  stacks: number;
  threads: ThreadCalls[];
  /** By file and line: the text around the lines that have a cost, where the profile carries it. */
  sources: [file: string, lines: [line: number, text: string][]][];
}

export interface ThreadCalls {
  name: string;
  processName: string;
  pid: string;
  tid: string;
  /** The stacks that have samples. */
  stacks: number[];
  /** Per stack: the weight of its samples, as the Profiler counts them. */
  all: Amounts;
  /** The same without sleep: CPU time where that was measured. */
  awake: Amounts;
}

export interface Amounts {
  unit: string;
  values: number[];
}
