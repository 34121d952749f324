/**
 * A share above its threshold raises a finding. Each is named after the member of `Shares` that it limits.
 * docs/verdicts.md has the measurements that they were chosen from.
 */
export const DEFAULT_THRESHOLDS = {
  noSymbol: 0.8,
  unresolvedLeaf: 0.5,
  unresolvedProgram: 0.25,
  unresolvedSystem: 0.5,
  brokenStack: 0.3,
  jsFramesMissing: 0.2,
};

export type Thresholds = typeof DEFAULT_THRESHOLDS;
