import type { Columns, JsonObject, Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import type { FrameTraits } from './frame-traits';
import { weighSkippedCallers } from './skipped-callers';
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
    const firstCalls = new Map<number, number>();
    let deeper = 0;
    const { facts, calls, unresolvedCalls } = this.stackFacts;
    const stacks = samples.numbers.stack;
    const cpu: Float64Array | undefined = samples.numbers.threadCPUDelta;
    for (let sample = 0; sample < samples.length; sample++) {
      const stack = stacks[sample];
      if (!(stack >= 0)) continue;
      const weight = weightOf(samples, sample);
      const known = facts[stack];
      tally.samples++;
      tally.all += weight;
      this.stackWeights[stack] += weight;
      if (unresolvedCalls[stack] > 0)
        tally.unresolvedCalls += (weight * unresolvedCalls[stack]) / calls[stack];
      if (known & Fact.resumes) tally.resumes += weight;
      if (known & Fact.resumesNothing) tally.resumesNothing += weight;

      // Where CPU time was not recorded, a wait shows as the same stack, sample after sample.
      const isIdle =
        cpu && !Number.isNaN(cpu[sample])
          ? cpu[sample] <= this.idleCpu
          : stack === stacks[sample - 1] || stack === stacks[sample + 1];
      if (isIdle && known & Fact.leafInSystem) tally.asleep += weight;
      else this.countAwake(tally, stack, weight);

      const unwind = this.unwinding[stack];
      if (unwind === Unwind.whole) deeper += weight;
      else if (unwind === Unwind.leafOnly) tally.leafOnly += weight;
      else if (unwind === Unwind.garbage) tally.garbage += weight;
      else if (unwind === Unwind.cutShort) tally.cutShort += weight;
      else if (unwind === Unwind.firstCall) firstCalls.set(stack, (firstCalls.get(stack) ?? 0) + weight);
    }
    tally.skipsCallers = weighSkippedCallers(this.tables, firstCalls, deeper);
    this.total.add(tally);
    return tally;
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
