import type { Shares } from '../interface/quality';
import type { Thresholds } from '../interface/thresholds';
import type { Tally } from './tally';

/** Fewer faulty samples than this say nothing about unwinding or async frames. */
const MIN_FAULTY = 5;

const SYMBOL_SHARES = ['noSymbol', 'unresolvedSystem', 'unresolvedLeaf', 'unresolvedProgram'] as const;
export type SymbolShare = (typeof SYMBOL_SHARES)[number];

/** Which rules a thread or a profile breaks. */
export interface Violations {
  /** The first share that says symbols are missing. */
  symbols?: SymbolShare;
  unwinding: boolean;
  jsFrames: boolean;
}

export function findViolations(tally: Tally, shares: Shares, limits: Thresholds): Violations {
  const exceeds = (name: keyof Thresholds): boolean => shares[name] > limits[name];
  const areEnough = (weight: number): boolean => weight * tally.samples >= MIN_FAULTY * tally.all;
  return {
    symbols: SYMBOL_SHARES.find(exceeds),
    unwinding: exceeds('brokenStack') && areEnough(tally.broken),
    jsFrames: exceeds('jsFramesMissing') && areEnough(tally.resumesNothing),
  };
}
