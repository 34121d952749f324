import { NONE } from '../model/row-table';
import { StackTable } from '../model/stack-table';
import type { Row } from './stats/design';
import type { Table } from './table';

/** Times are the means of each side's scaled runs, and include the children's. */
export interface JointNode {
  func: number;
  baseMs: number;
  newMs: number;
  children: JointNode[];
}

/** Lays one of the trees of every run over each other. Gives the roots. */
export function jointTree(table: Table, kind: 'calls' | 'callers', slow: Row): JointNode[] {
  const paths = new StackTable();
  const [nodes, roots]: JointNode[][] = [[], []];
  table.runs.forEach((costs, run) => {
    const { parent, func, ms } = costs[kind];
    const isBase = run < table.baseRuns;
    const scale = 1 / slow[run] / (isBase ? table.baseRuns : table.newRuns);
    const joint = new Int32Array(parent.length);
    for (let own = 0; own < parent.length; own++) {
      const above = parent[own] === NONE ? NONE : joint[parent[own]];
      const number = table.numbers[run][func[own]];
      const node = (joint[own] = paths.intern(above, number));
      if (node === nodes.length) {
        nodes.push({ func: number, baseMs: 0, newMs: 0, children: [] });
        (above === NONE ? roots : nodes[above].children).push(nodes[node]);
      }
      if (isBase) nodes[node].baseMs += ms[own] * scale;
      else nodes[node].newMs += ms[own] * scale;
    }
  });
  return roots;
}
