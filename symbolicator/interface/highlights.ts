import type { Library } from './library';

/** A small picture of where a profile's time goes, for the HTML report. Shares run from 0 to 1. */
export interface Highlights {
  /** What the shares are of: CPU time where the profile measured it, else samples. Idle samples never count. */
  weighting: 'cpu' | 'samples';
  /** The busiest threads, busiest first. */
  threads: { pid: string; tid: string; share: number }[];
  hottest: HotFunction[];
  /** The widest boxes of the flame graph, each followed by its callees, widest first. */
  flame: FlameBox[];
  /** The libraries that have frames, with the paths at which their binaries may lie. No report has them. */
  libraries?: Library[];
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
