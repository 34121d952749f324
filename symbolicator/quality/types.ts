import type { Finding } from '../result';

/** Shares of samples, 0 to 1. */
export interface Shares {
  /** No symbol at any depth. */
  noSymbol: number;
  unresolvedLeaf: number;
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
  findings: Finding[];
}

export interface Quality {
  samples: number;
  shares: Shares;
  threads: ThreadQuality[];
}
