import type { VNode } from 'preact';
import type { FunctionVerdict, Verdict } from '../../../../symbolicator';
import { Badge, type Tone } from '../shared/parts';

export const TONES: Record<Verdict | FunctionVerdict, Tone> = {
  slower: 'error',
  faster: 'ok',
  unchanged: 'note',
  moved: 'note',
  inconclusive: 'warning',
  candidate: 'warning',
};

export function VerdictBadge({ verdict }: { verdict: Verdict | FunctionVerdict }): VNode {
  return <Badge tone={TONES[verdict]}>{verdict}</Badge>;
}
