// In a short run, compiling a loop costs more than running it. So each long loop in this folder has a small
// function of its own, which takes typed arrays.
import type { Highlights } from '../interface/highlights';
import type { Library } from '../interface/library';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import { buildCallTree } from './call-tree';
import { packDetail } from './detail';
import { NARROWEST_SHARE, pruneFlame } from './flame';
import { FrameNames } from './frame-names';
import { findHottest } from './hottest';
import { largest } from './largest';
import { totalsOfStacks } from './totals';
import { shareOf, weighSamples } from './weights';

const MAX_THREADS = 20;

/** Reads each thread's data once. All but the detail stays small, however large the profile is. */
export function measureHighlights(profile: Profile): Highlights {
  const weights = weighSamples(profile);
  const names = new FrameNames(profile.tables);
  const totals = totalsOfStacks(profile.tables.stacks.prefix, weights.ofStack);
  const tree = buildCallTree(profile.tables.stacks, totals, names, weights.total * NARROWEST_SHARE);
  return {
    weighting: weights.weighting,
    unit: weights.unit,
    threads: largest(weights.ofThread, MAX_THREADS).map((index) => ({
      pid: String(profile.threads[index].info.pid),
      tid: String(profile.threads[index].info.tid),
      share: shareOf(weights.ofThread[index], weights.total),
    })),
    hottest: findHottest(profile.tables, weights, totals, names),
    flame: pruneFlame(tree, weights.total, names),
    libraries: librariesWithFrames(profile),
    detail: packDetail(profile, weights, totals, names),
  };
}

function librariesWithFrames({ tables: { frames, libs } }: Profile): Library[] {
  const hasFrames = new Uint8Array(libs.values.length);
  markLibraries(frames.columns.lib.subarray(0, frames.length), hasFrames);
  return libs.values.filter((_, lib) => hasFrames[lib]);
}

function markLibraries(libOfFrame: ArrayLike<number>, marks: Uint8Array): void {
  for (let frame = 0; frame < libOfFrame.length; frame++) {
    if (libOfFrame[frame] !== NONE) marks[libOfFrame[frame]] = 1;
  }
}
