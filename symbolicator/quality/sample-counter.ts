import { zeros } from '../memory/arena';
import type { Columns, Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { DoubtfulStacks } from './doubtful-stacks';
import type { FrameTraits } from './frame-traits';
import { Fact, findStackFacts, type StackFacts } from './stack-facts';
import { idleCpuLimit, StackWeights } from './stack-weights';
import { Tally } from './tally';
import { Unwind, Unwinding } from './unwinding';

/** Counts one thread's samples at a time, and keeps the sums over all of them. */
export class SampleCounter {
  readonly total = new Tally();
  /** Per stack: the weight of the samples that end there. */
  readonly stackWeights: Float64Array;
  /** Per library: the weight of the waking samples that its unresolved code owns or runs. */
  readonly unresolvedWeights: Float64Array;
  readonly stackFacts: StackFacts;
  private readonly unwinding: Unwinding;
  private readonly thread: StackWeights;
  private readonly idleCpu: number;
  private readonly tables: Tables;

  constructor(profile: Profile, frames: FrameTraits) {
    this.stackFacts = findStackFacts(profile.tables.stacks, frames);
    this.unwinding = new Unwinding(profile, frames);
    this.thread = new StackWeights(profile.tables.stacks.sampledLength);
    this.stackWeights = zeros(Float64Array, profile.tables.stacks.sampledLength);
    this.unresolvedWeights = new Float64Array(frames.roles.length);
    this.tables = profile.tables;
    this.idleCpu = idleCpuLimit(profile.meta);
  }

  count(samples: Columns): Tally {
    const tally = new Tally();
    const doubtful = new DoubtfulStacks(this.tables);
    const { thread } = this;
    const { rows } = thread;
    thread.add(samples, this.idleCpu);
    for (let row = 0; row < rows.length; row++) {
      tally.samples += thread.samples[row];
      this.countStack(tally, rows.stacks[row], thread.weight[row], thread.idle[row]);
      this.countUnwinding(tally, doubtful, rows.stacks[row], thread.weight[row]);
    }
    rows.clear();
    doubtful.settle(tally);
    this.total.add(tally);
    return tally;
  }

  private countStack(tally: Tally, stack: number, weight: number, idle: number): void {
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
    const unwind = this.unwinding.judge(stack);
    if (unwind === Unwind.whole) doubtful.deeper += weight;
    else if (unwind === Unwind.fromMain) doubtful.fromMain += weight;
    else if (unwind === Unwind.firstCall) doubtful.addFirstCall(stack, weight);
    else if (unwind === Unwind.leafOnly) tally.leafOnly += weight;
    else if (unwind === Unwind.cutShort) tally.cutShort += weight;
    else if (unwind === Unwind.atSignal) tally.atSignal += weight;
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
