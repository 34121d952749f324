import type { Finding } from './findings';
import type { Thresholds } from './thresholds';

/** Shares of samples, 0 to 1, to four decimals. docs/verdicts.md defines each. */
export interface Shares {
  /** Waiting in a system library. The next four leave these samples out. */
  asleep: number;
  /** No symbol at any depth. */
  noSymbol: number;
  unresolvedLeaf: number;
  /** Carried by unresolved code of libraries that are not the system's. */
  unresolvedProgram: number;
  /** Running in unresolved code of a system library or the kernel. */
  unresolvedSystem: number;
  /** Cut short, or ending in garbage. */
  brokenStack: number;
  /** Of the samples that resume an async function, those with no JS function below. */
  jsFramesMissing: number;
}

export interface ThreadQuality {
  name: string;
  processName: string;
  pid: string;
  tid: string;
  samples: number;
  shares: Shares;
  /** Their messages are short. The profile's own findings have the detail. */
  findings: Finding[];
}

export interface LibraryToFix {
  debugName: string;
  breakpadId: string;
  /** How much of the profile its unresolved code carries, 0 to 1. */
  unresolved: number;
}

export interface Quality {
  samples: number;
  shares: Shares;
  /** The limits that the shares were held to. */
  thresholds: Thresholds;
  /** The libraries behind a `symbols-missing` finding, worst first. Empty without one. */
  librariesToFix: LibraryToFix[];
  /** The threads that have samples, in the profile's order. */
  threads: ThreadQuality[];
}
