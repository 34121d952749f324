import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { amount } from '../../shared/format';
import { ShareCell, SourceLink, Table } from '../../shared/parts';
import { sourcePath } from '../../shared/source-names';
import { useMore } from '../cells';
import type { Samples } from '../data/calls';
import { type FunctionCost, heaviestFirst, neighboursOf } from '../data/costs';
import type { Func } from '../data/functions';
import { FunctionButton } from './functions';

const LINES_AROUND = [-2, -1, 0, 1, 2];

interface Props {
  cost: FunctionCost;
  of: Samples;
  onChoose(func: Func): void;
}

/** The chosen function: who calls it, what it calls, and which of its lines cost most. */
export function FunctionPanel({ cost, of, onChoose }: Props): VNode {
  const { func, self, total } = cost;
  const { callers, callees, lines } = useMemo(() => neighboursOf(of, func), [of, func]);
  const text = useMemo(() => new Map(of.profile.sources.find(([file]) => file === func.file)?.[1]), [func]);
  const where = [func.file && sourcePath(func.file), func.kind !== 'unresolved' && func.library];
  const hasText = [...lines.keys()].some((line) => text.has(line));
  return (
    <>
      <aside class="panel" aria-label="Chosen function">
        <h4>
          <code class="name">{func.name}</code>
        </h4>
        <p class="hint">
          {[`Self ${amount(self, of.unit)}, total ${amount(total, of.unit)}`, ...where]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <Neighbours noun="caller" label="Callers" list={callers} of={of} onChoose={onChoose} />
        <Neighbours noun="callee" label="Callees" list={callees} of={of} onChoose={onChoose} />
        {func.file && <BareLines cost={cost} of={of} />}
      </aside>
      {hasText && <SourceLines cost={cost} totals={lines} text={text} of={of} />}
    </>
  );
}

function Neighbours(
  props: Omit<Props, 'cost'> & { label: string; noun: string; list: [Func, number][] },
): VNode | null {
  const { label, noun, list, of, onChoose } = props;
  const [shown, more] = useMore(list, 3, noun);
  if (list.length === 0) return null;
  return (
    <>
      <Table label={label} headings={['#Share', label]}>
        {shown.map(([func, weight]) => (
          <tr>
            <ShareCell share={Math.min(1, weight / of.total)} full={list[0][1] / of.total} />
            <td>
              <FunctionButton func={func} onChoose={onChoose} />
            </td>
          </tr>
        ))}
      </Table>
      {more}
    </>
  );
}

function BareLines({ cost, of }: Omit<Props, 'onChoose'>): VNode | null {
  const [shown, more] = useMore(heaviestFirst(cost.lines), 3, 'line');
  if (shown.length === 0) return null;
  return (
    <>
      <Table label="Lines" headings={['#Self', 'Lines']}>
        {shown.map(([line, weight]) => (
          <tr>
            <ShareCell share={Math.min(1, weight / of.total)} full={shown[0][1] / of.total} />
            <td class="source">
              <SourceLink file={cost.func.file} line={line} />
            </td>
          </tr>
        ))}
      </Table>
      {more}
    </>
  );
}

function SourceLines(
  props: Omit<Props, 'onChoose'> & { totals: Map<number, number>; text: Map<number, string> },
): VNode {
  const { cost, totals, text, of } = props;
  const [hot, more] = useMore(heaviestFirst(totals), 8, 'line');
  const near = hot.flatMap(([line]) => LINES_AROUND.map((step) => line + step));
  const lines = [...new Set(near)].filter((line) => text.has(line) || totals.has(line)).sort((a, b) => a - b);
  const cell = (weight = 0): VNode =>
    weight > 0 ? <ShareCell share={Math.min(1, weight / of.total)} full={hot[0][1] / of.total} /> : <td />;
  return (
    <div class="listing">
      <Table
        label="Source"
        headings={['#Self', '#Total', '#Line', `Source of ${sourcePath(cost.func.file)}`]}
      >
        {lines.map((line, at) => (
          <tr class={lines[at - 1] === line - 1 ? undefined : 'gap'}>
            {cell(cost.lines.get(line))}
            {cell(totals.get(line))}
            <td class="num source">{line}</td>
            <td>
              {text.has(line) ? <code>{text.get(line)}</code> : <span class="hint">not in this page</span>}
            </td>
          </tr>
        ))}
      </Table>
      {more}
    </div>
  );
}
