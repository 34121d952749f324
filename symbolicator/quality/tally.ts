import type { Shares } from '../interface/quality';

const MIN_AWAKE = 100;

/** A thread's or a profile's samples, counted. All but `samples` are sums of the samples' weights. */
export class Tally {
  samples = 0;
  all = 0;
  asleep = 0;
  // Of the samples that are awake:
  noSymbol = 0;
  unresolvedLeaf = 0;
  unresolvedOwner = 0;
  unresolvedSystem = 0;
  leafInNoLibrary = 0;
  // Of all samples:
  /** Each sample adds the part of its calls that are the program's own and unresolved. */
  unresolvedCalls = 0;
  leafOnly = 0;
  garbage = 0;
  cutShort = 0;
  atSignal = 0;
  skipsCallers = 0;
  resumes = 0;
  resumesNothing = 0;

  get broken(): number {
    return this.leafOnly + this.garbage + this.cutShort + this.atSignal + this.skipsCallers;
  }

  /** What the counts of waking samples are shares of. A sleeper is not judged by the few moments when it stirs. */
  get symbolBase(): number {
    const awake = this.all - this.asleep;
    return this.asleep > awake && (awake / this.all) * this.samples < MIN_AWAKE ? this.all : awake;
  }

  add(other: Tally): void {
    for (const key of COUNTS) this[key] += other[key];
  }

  shares(): Shares {
    const { all, symbolBase: base } = this;
    return {
      asleep: share(this.asleep, all),
      noSymbol: share(this.noSymbol, base),
      unresolvedLeaf: share(this.unresolvedLeaf, base),
      unresolvedProgram: Math.max(share(this.unresolvedOwner, base), share(this.unresolvedCalls, all)),
      unresolvedSystem: share(this.unresolvedSystem, base),
      brokenStack: share(this.broken, all),
      jsFramesMissing: share(this.resumesNothing, this.resumes),
    };
  }
}

type Count = Exclude<keyof Tally, 'broken' | 'symbolBase' | 'add' | 'shares'>;
const COUNTS = Object.keys(new Tally()) as Count[];

export const share = (part: number, whole: number): number =>
  whole > 0 ? Math.min(1, Math.round((part / whole) * 1e4) / 1e4) : 0;

export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.01) return 'under 1%';
  return `${fraction < 1 ? Math.min(99, Math.round(fraction * 100)) : 100}%`;
}
