/** A share above its threshold raises a finding. */
export const DEFAULT_THRESHOLDS = {
  noSymbol: 0.8,
  unresolvedLeaf: 0.85,
};

export type Thresholds = typeof DEFAULT_THRESHOLDS;
