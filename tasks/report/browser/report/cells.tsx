// Pieces that several parts of the report use.
import type { ComponentChild, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../../../symbolicator';
import { amount, percent, plural } from '../shared/format';

export interface Whole {
  total: number;
  unit: string;
}

/** A share and its amount, and behind them a bar that the share `full` would fill. */
export function CostCell({ value, of, full = 1 }: { value: number; of: Whole; full?: number }): VNode {
  if (value === 0) return <td class="num cost hint">0</td>;
  const share = Math.min(1, value / of.total);
  return (
    <td class="num cost bar" style={{ '--share': `${Math.round((share / full) * 100)}%` }}>
      <span class="hint">{amount(value, of.unit)}</span> <span>{percent(share)}</span>
    </td>
  );
}

/** The first few items, and a button that shows more. */
export function useMore<Item>(
  items: Item[],
  first: number,
  noun: string,
  many?: string,
): [Item[], ComponentChild] {
  const [count, setCount] = useState(first);
  const button = items.length > count && (
    <p class="hint">
      <button class="link" onClick={() => setCount(count * 5)}>
        {plural(items.length - count, `more ${noun}`, many && `more ${many}`)}
      </button>
    </p>
  );
  return [items.slice(0, count), button];
}

/** A line a sentence, with the first in bold: it says what is wrong, and the last says what to do. */
export function FindingNote({ finding, usable }: { finding: Finding; usable?: string }): VNode {
  // A browser would break `--symbols` after its dashes.
  const [first, ...rest] = finding.message
    .split(/(?<=\. )/)
    .map((text) =>
      text.split(/(?<= )(--?[a-zA-Z][\w-]{0,24})/).map((part, at) => (at % 2 ? <kbd>{part}</kbd> : part)),
    );
  return (
    <p class={`finding ${finding.severity}`}>
      <code>{finding.code}</code> <b>{first}</b>
      {rest.map((sentence) => (
        <span>{sentence}</span>
      ))}
      {usable && <span class="usable">{usable}</span>}
    </p>
  );
}
