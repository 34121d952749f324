import type { VNode } from 'preact';
import type { Change, Comparison, FunctionChange } from '../../../../symbolicator';
import { describeMove } from '../../comparison';
import { SourceLink, Table } from '../shared/parts';
import { Dots } from './dots';
import { interval, ms, signed } from './format';
import { VerdictBadge } from './verdict-badge';

/** One function: its runs, and the callers and lines that carry its change. */
export function Explanation({ change, runs }: { change: FunctionChange; runs: Comparison['runs'] }): VNode {
  const { name, verdict, move, callers = [], lines = [], deltaMs, intervalMs } = change;
  return (
    <section aria-label="The chosen function" aria-live="polite">
      <h3>
        <span class="name">{name}</span> <VerdictBadge verdict={verdict} />
        <span class="hint">
          {signed(deltaMs)} of self time {intervalMs && `(${interval(change)})`}
        </span>
      </h3>
      {move && (
        <p>
          It {move.how === 'inlined' ? 'is' : ''} {describeMove(move)}.
        </p>
      )}
      <Dots change={change} runs={runs} large />
      <div class="reasons">
        {callers.length > 0 && (
          <Table label="Callers" headings={['Called by', '#Base', '#New', '#Change']}>
            {callers.map((each) => (
              <tr>
                <td class="name">
                  {each.path.map((caller, depth) => (
                    <span class={depth > 0 ? 'name hint' : 'name'}>
                      {depth > 0 && ' ← '}
                      {caller}
                    </span>
                  ))}
                </td>
                <Times change={each} whole={deltaMs} />
              </tr>
            ))}
          </Table>
        )}
        {lines.length > 0 && (
          <Table label="Source lines" headings={['At these lines', '#Base', '#New', '#Change']}>
            {lines.map((each) => (
              <tr>
                <td class="source">
                  <SourceLink file={each.file} line={each.line} />
                </td>
                <Times change={each} whole={deltaMs} />
              </tr>
            ))}
          </Table>
        )}
      </div>
    </section>
  );
}

function Times({ change: { baseMs, newMs, deltaMs }, whole }: { change: Change; whole: number }): VNode {
  return (
    <>
      <td class="num">{ms(baseMs)}</td>
      <td class="num">{ms(newMs)}</td>
      <td class="num bar" style={{ '--share': `${Math.round((deltaMs / whole) * 100)}%` }}>
        {signed(deltaMs)}
      </td>
    </>
  );
}
