import type { Change, MeasuredChange } from '../interface/comparison';
import { mean } from './stats/basics';
import { type Design, type Row, sidesOf } from './stats/design';

/** To a microsecond, which keeps reports short. */
export const round = (ms: number): number => Math.round(ms * 1000) / 1000 + 0;

export function change(baseMs: number, newMs: number): Change {
  return { baseMs: round(baseMs), newMs: round(newMs), deltaMs: round(newMs - baseMs) };
}

export function measuredChange(row: Row, design: Design, marginMs: number | undefined): MeasuredChange {
  const [base, next] = sidesOf(row, design);
  const means = change(mean(base), mean(next));
  return {
    ...means,
    ...(marginMs !== undefined && {
      intervalMs: [round(means.deltaMs - marginMs), round(means.deltaMs + marginMs)],
    }),
    baseRunsMs: base.map(round),
    newRunsMs: next.map(round),
  };
}
