import type { FunctionChange } from '../interface/comparison';
import type { JointNode } from './joint-tree';
import { change } from './rounding';
import { sum } from './stats/basics';
import { nameOf, type Table } from './table';

const MAX_PATHS = 5;
/** Of the function's change: a path must carry this much. */
const LEAST_SHARE = 0.1;
/** Of a path's change: it is followed outwards while its callers of that size carry this much. */
const FOLLOWED_SHARE = 0.7;

/** The paths through which a function's self time changed. `root` is its node in the tree of callers. */
export function explainCallers(table: Table, root: JointNode): NonNullable<FunctionChange['callers']> {
  const sign = Math.sign(root.newMs - root.baseMs);
  const growth = ({ baseMs, newMs }: JointNode): number => (newMs - baseMs) * sign;
  const follow = (node: JointNode, path: string[]): { node: JointNode; path: string[] }[] => {
    const callers = node.children.filter((caller) => growth(caller) >= growth(root) * LEAST_SHARE);
    const carried = sum(callers.map(growth)) / growth(node);
    // Far more than all of it means that time has only changed callers.
    if (node !== root && (carried < FOLLOWED_SHARE || carried > 1 / FOLLOWED_SHARE)) return [{ node, path }];
    return callers.flatMap((caller) => follow(caller, [...path, nameOf(table, caller.func)]));
  };
  return follow(root, [])
    .sort((a, b) => growth(b.node) - growth(a.node))
    .slice(0, MAX_PATHS)
    .map(({ node, path }) => ({ path, ...change(node.baseMs, node.newMs) }));
}
