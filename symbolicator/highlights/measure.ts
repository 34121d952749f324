import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { Library } from '../result';
import { buildCallTree } from './call-tree';
import { pruneFlame } from './flame';
import { FrameNames } from './frame-names';
import { findHottest } from './hottest';
import { largest } from './largest';
import type { Highlights } from './types';
import { shareOf, weighSamples } from './weights';

const MOST_THREADS = 20;

/** Reads each thread's data once. The result stays small, however large the profile is. */
export function measureHighlights(profile: Profile): Highlights {
  const weights = weighSamples(profile);
  const names = new FrameNames(profile.tables);
  const tree = buildCallTree(profile.tables.stacks, weights.ofStack, names);
  return {
    weighting: weights.weighting,
    threads: largest(weights.ofThread, MOST_THREADS).map((index) => ({
      pid: String(profile.threads[index].info.pid),
      tid: String(profile.threads[index].info.tid),
      share: shareOf(weights.ofThread[index], weights.total),
    })),
    hottest: findHottest(profile.tables, weights, tree, names),
    flame: pruneFlame(tree, weights.total, names),
    libraries: librariesWithFrames(profile),
  };
}

function librariesWithFrames({ tables: { frames, libs } }: Profile): Library[] {
  const hasFrames = new Uint8Array(libs.values.length);
  for (const lib of frames.columns.lib.subarray(0, frames.length)) if (lib !== NONE) hasFrames[lib] = 1;
  return libs.values.filter((_, lib) => hasFrames[lib]);
}
