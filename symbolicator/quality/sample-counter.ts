import type { Columns, JsonObject, Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import type { FrameTraits } from './frame-traits';
import { DoubtfulStacks } from './doubtful-stacks';
import { Fact, findStackFacts, type StackFacts } from './stack-facts';
import { Tally } from './tally';
import { judgeUnwinding, Unwind } from './unwinding';

/** A sample's weight. A comparison of two profiles has negative ones. */
export function weightOf({ numbers: { weight } }: Columns, sample: number): number {
  return weight && Number.isFinite(weight[sample]) ? Math.abs(weight[sample]) : 1;
}

/** The CPU time since the last sample up to which a thread counts as waiting: half the interval. */
function idleCpuLimit(meta: JsonObject): number {
  const unit = (meta.sampleUnits as JsonObject | undefined)?.threadCPUDelta;
  const unitsPerMs = unit === 'ns' ? 1e6 : unit === 'µs' ? 1e3 : 0;
  return typeof meta.interval === 'number' ? (meta.interval * unitsPerMs) / 2 : 0;
}

/** Counts one thread's samples at a time, and keeps the sums over all of them. */
export class SampleCounter {
  readonly total = new Tally();
  /** Per stack: the weight of the samples that end there. */
  readonly stackWeights: Float64Array;
  /** Per library: the weight of the waking samples that its unresolved code owns or runs. */
  readonly unresolvedWeights: Float64Array;
  readonly stackFacts: StackFacts;
  private readonly unwinding: Uint8Array;
  private readonly idleCpu: number;
  private readonly tables: Tables;

  constructor(profile: Profile, frames: FrameTraits) {
    this.stackFacts = findStackFacts(profile.tables.stacks, frames);
    this.unwinding = judgeUnwinding(profile, frames);
    this.stackWeights = new Float64Array(profile.tables.stacks.length);
    this.unresolvedWeights = new Float64Array(frames.roles.length);
    this.tables = profile.tables;
    this.idleCpu = idleCpuLimit(profile.meta);
  }

  count(samples: Columns): Tally {
    const tally = new Tally();
    const doubtful = new DoubtfulStacks(this.tables);
    const stacks = samples.numbers.stack;
    const cpu: Float64Array | undefined = samples.numbers.threadCPUDelta;
    // Most samples repeat the stack before them, so each run of them is counted at once.
    for (let start = 0, end = 1; start < samples.length; start = end++) {
      const stack = stacks[start];
      if (!(stack >= 0)) continue;
      while (end < samples.length && stacks[end] === stack) end++;
      let weight = 0;
      let idle = 0;
      for (let sample = start; sample < end; sample++) {
        const own = weightOf(samples, sample);
        weight += own;
        // Where CPU time was not recorded, a wait shows as the same stack, sample after sample.
        if (cpu && !Number.isNaN(cpu[sample]) ? cpu[sample] <= this.idleCpu : end - start > 1) idle += own;
      }
      tally.samples += end - start;
      this.countRun(tally, stack, weight, idle);
      this.countUnwinding(tally, doubtful, stack, weight);
    }
    doubtful.settle(tally);
    this.total.add(tally);
    return tally;
  }

  private countRun(tally: Tally, stack: number, weight: number, idle: number): void {
    const { facts, calls, unresolvedCalls } = this.stackFacts;
    const known = facts[stack];
    const asleep = known & Fact.leafInSystem ? idle : 0;
    this.stackWeights[stack] += weight;
    tally.all += weight;
    tally.asleep += asleep;
    if (unresolvedCalls[stack] > 0) tally.unresolvedCalls += (weight * unresolvedCalls[stack]) / calls[stack];
    if (known & Fact.resumes) tally.resumes += weight;
    if (known & Fact.resumesNothing) tally.resumesNothing += weight;
    this.countAwake(tally, stack, weight - asleep);
  }

  private countUnwinding(tally: Tally, doubtful: DoubtfulStacks, stack: number, weight: number): void {
    const { leafLib, ownerLib } = this.stackFacts;
    const unwind = this.unwinding[stack];
    if (unwind === Unwind.whole) doubtful.deeper += weight;
    else if (unwind === Unwind.fromMain) doubtful.fromMain += weight;
    else if (unwind === Unwind.firstCall) doubtful.addFirstCall(stack, weight);
    else if (unwind === Unwind.leafOnly) tally.leafOnly += weight;
    else if (unwind === Unwind.cutShort) tally.cutShort += weight;
    else if (unwind === Unwind.garbage) {
      tally.garbage += weight;
      if (leafLib[stack] !== NONE && leafLib[stack] === ownerLib[stack]) doubtful.ownGarbage += weight;
    }
  }

  private countAwake(tally: Tally, stack: number, weight: number): void {
    const { facts, leafLib, ownerLib } = this.stackFacts;
    const known = facts[stack];
    if ((known & (Fact.hasNative | Fact.hasSymbol)) === Fact.hasNative) tally.noSymbol += weight;
    if (known & Fact.ownerUnresolved) {
      tally.unresolvedOwner += weight;
      this.unresolvedWeights[ownerLib[stack]] += weight;
    }
    if (!(known & Fact.leafUnresolved)) return;
    tally.unresolvedLeaf += weight;
    if (known & Fact.leafInSystem) {
      tally.unresolvedSystem += weight;
      if (leafLib[stack] !== NONE) this.unresolvedWeights[leafLib[stack]] += weight;
    } else if (leafLib[stack] === NONE) tally.leafInNoLibrary += weight;
    else if (!(known & Fact.ownerUnresolved)) this.unresolvedWeights[leafLib[stack]] += weight;
  }
}
