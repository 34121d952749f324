import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Badge, SourceLink } from '../../shared/parts';
import { CostCell, useMore, type Whole } from '../cells';
import { type FunctionCost, heaviestFirst } from '../data/costs';
import type { Func } from '../data/functions';
import type { Place } from '../place';

interface Props {
  costs: FunctionCost[];
  of: Whole;
  chosen: Func;
  onChoose(func: Func): void;
  place: Place;
  isFiltered: boolean;
  isBroken: boolean;
}

export function FunctionTable({ costs, of, chosen, onChoose, place, isFiltered, isBroken }: Props): VNode {
  const order = place.address.sort === 'total' ? 'total' : 'self';
  const sorted = useMemo(() => costs.toSorted((a, b) => b[order] - a[order]), [costs, order]);
  const [shown, more] = useMore(sorted, 10, 'function');
  const heading = (by: typeof order, label: string): VNode => (
    <th class="num cost" aria-sort={order === by ? 'descending' : undefined}>
      <button class="plain" onClick={() => place.go({ sort: by === 'total' ? by : '' })}>
        {order === by && '▾ '}
        {label}
      </button>
    </th>
  );
  return (
    <div>
      <div class="scroll functions">
        <table aria-label="Functions">
          <thead>
            <tr>
              {heading('self', 'Self')}
              {heading('total', 'Total')}
              <th>
                {isFiltered ? 'Functions that match the search' : 'Function'}{' '}
                {isBroken && <Badge tone="warning">Totals can’t be trusted</Badge>}
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ func, self, total, lines }) => (
              <tr class={func === chosen ? 'chosen' : undefined}>
                <CostCell value={self} of={of} full={costs[0].self / of.total} />
                <CostCell value={total} of={of} />
                <td>
                  <div class="function">
                    <FunctionButton func={func} onChoose={onChoose} />
                    <span class="source">
                      {func.file ? (
                        <SourceLink file={func.file} line={heaviestFirst(lines)[0]?.[0]} />
                      ) : (
                        func.kind !== 'unresolved' && func.library
                      )}
                    </span>
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </div>
  );
}

export function FunctionButton({ func, onChoose }: { func: Func; onChoose(func: Func): void }): VNode {
  return (
    <button class="plain" title={func.name} onClick={() => onChoose(func)}>
      <code class={`name ${func.kind}`}>{func.name}</code>
    </button>
  );
}
