import type { Tally } from './tally';
import type { Thresholds } from './thresholds';
import type { Shares } from './types';

/** Fewer samples than this say nothing about unwinding or async frames, or about a thread. */
export const MIN_SAMPLES = 10;

export type SymbolShare = 'noSymbol' | 'unresolvedLeaf' | 'unresolvedProgram' | 'unresolvedSystem';

/** Which rules a thread or a profile breaks. */
export interface Faults {
  /** The first share that says symbols are missing. */
  symbols?: SymbolShare;
  unwinding: boolean;
  jsFrames: boolean;
}

export function findFaults(tally: Tally, shares: Shares, limits: Thresholds): Faults {
  const isEnough = (weight: number): boolean =>
    weight > 0 && (weight / tally.all) * tally.samples >= MIN_SAMPLES;
  const exceeds = (name: keyof Thresholds): boolean => shares[name] > limits[name];
  // A sleeper that stirs now and then does so in the system's code.
  const symbolShares: SymbolShare[] =
    isEnough(tally.awake) || tally.asleep <= tally.awake
      ? ['noSymbol', 'unresolvedLeaf', 'unresolvedProgram', 'unresolvedSystem']
      : ['unresolvedProgram'];
  return {
    symbols: symbolShares.find(exceeds),
    unwinding: tally.samples >= MIN_SAMPLES && exceeds('brokenStack'),
    jsFrames: isEnough(tally.resumes) && exceeds('jsFramesMissing'),
  };
}
