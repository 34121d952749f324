import type { VNode } from 'preact';
import type { Comparison, FunctionChange } from '../../../../symbolicator';
import { Table } from '../shared/parts';
import { Dots } from './dots';
import { interval, ms, signed } from './format';
import { VerdictBadge } from './verdict-badge';

interface Props {
  label: string;
  functions: FunctionChange[];
  runs: Comparison['runs'];
  chosen?: FunctionChange;
  onChoose(each: FunctionChange): void;
}

export function Functions({ label, functions, runs, chosen, onChoose }: Props): VNode {
  const headings = ['Function', 'Verdict', '#Base', '#New', '#Change', '#95% interval', 'Runs'];
  return (
    <Table label={label} headings={headings} class="functions">
      {functions.map((each) => (
        <tr class={each === chosen ? 'chosen' : ''}>
          <td class="name">
            <button class="plain" aria-current={each === chosen} onClick={() => onChoose(each)}>
              {each.name}
            </button>
            <small>{each.library}</small>
          </td>
          <td>
            <VerdictBadge verdict={each.verdict} />
          </td>
          <td class="num">{ms(each.baseMs)}</td>
          <td class="num">{ms(each.newMs)}</td>
          <td class="num">{signed(each.deltaMs)}</td>
          <td class="num">{interval(each)}</td>
          <td>
            <Dots change={each} runs={runs} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
