import type { VNode } from 'preact';
import type { Comparison, MeasuredChange } from '../../../../symbolicator';
import { ms } from './format';

interface Props {
  change: MeasuredChange;
  runs: Comparison['runs'];
  /** With the sides' names and an axis. */
  large?: boolean;
}

/** Each run as a dot, the base's above the new build's. A stroke marks each side's mean. */
export function Dots({ change, runs, large }: Props): VNode {
  const sides = [
    { side: 'base', times: change.baseRunsMs, mean: change.baseMs },
    { side: 'new', times: change.newRunsMs, mean: change.newMs },
  ] as const;
  // From zero, or any difference would fill the width.
  const most = Math.max(...change.baseRunsMs, ...change.newRunsMs);
  const at = (time: number): Record<string, string> => ({ left: `${(time / most) * 100 || 0}%` });
  const label = sides.map(({ side, times }) => `${side}: ${times.map(ms).join(', ')}`).join('; ');
  return (
    <div class={large ? 'dots large' : 'dots'} role="img" aria-label={label}>
      {sides.map(({ side, times, mean }) => (
        <div class={side} data-side={side}>
          <b style={at(mean)} />
          {times.map((time, run) => (
            <i style={at(time)} title={`${runs[side][run]}: ${ms(time)}`} />
          ))}
        </div>
      ))}
      {large && (
        <p class="hint">
          <span>0</span> <span>{ms(most)}</span>
        </p>
      )}
    </div>
  );
}
