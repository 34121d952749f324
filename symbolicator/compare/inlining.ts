// Where symbols don't show inlining, an inlined function's time turns up in its callers. Where they do, some still may.
import type { FunctionChange } from '../interface/comparison';
import { NONE } from '../model/row-table';
import { mean, sum } from './stats/basics';
import { type Row, sidesOf } from './stats/design';
import { scaled } from './stats/speed';
import { rowsOf, type Table } from './table';

export interface Inlining {
  how: Exclude<NonNullable<FunctionChange['move']>['how'], 'renamed'>;
  /** The caller that has most of its time. */
  host: number;
}

/** Gives the functions that went into their callers or came out, and rows in which the callers have that time on both sides. */
export function undoInlining(
  table: Table,
  slow: Row,
  leastMs: number,
): { rows: Map<number, Row>; inlinings: Map<number, Inlining> } {
  const rows = new Map(table.rows);
  const inlinings = new Map<number, Inlining>();
  const inlinedRows = rowsOf(table, 'inlinedMs');
  const meansOf = (row: Row = table.totals.map(() => 0)): number[] =>
    sidesOf(scaled(row, slow), table).map(mean);
  const deltaOf = (row?: Row): number => meansOf(row).reduce((base, next) => next - base);

  const large = [...table.rows].filter(([, row]) => Math.max(...meansOf(row)) >= leastMs);
  const hostsOf = timeByHost(table, new Set(large.map(([func]) => func)));
  for (const [func, row] of large.sort(([, a], [, b]) => Math.abs(deltaOf(b)) - Math.abs(deltaOf(a)))) {
    const [self, delta] = [meansOf(row), deltaOf(row)];
    const [before, after] = meansOf(inlinedRows.get(func)).map((ms, side) => ms / self[side]);
    const flipped = Math.min(...self) >= leastMs && Math.abs(after - before) > 0.8;
    const hosts = [...(hostsOf.get(func) ?? [])]
      .filter(([, via]) => flipped || meansOf(via)[delta > 0 ? 0 : 1] === 0)
      .sort(([, a], [, b]) => sum(b) - sum(a));
    if (hosts.length === 0) continue;

    // No caller's own noise may count for much more than it could have taken.
    const moved = sum(hosts.map(([, via]) => deltaOf(via))) / delta;
    const limit = (ms: number, via: Row): number =>
      Math.sign(ms) * Math.min(Math.abs(ms), 2 * Math.abs(deltaOf(via)));
    const taken = -sum(hosts.map(([host, via]) => limit(deltaOf(rows.get(host)), via))) / delta;
    const shifted = Math.abs(delta) >= leastMs && moved >= 0.5 && taken >= moved / 2;
    if (!shifted && !flipped) continue;
    inlinings.set(func, {
      how: (flipped ? after > before : delta < 0) ? 'inlined' : 'outlined',
      host: hosts[0][0],
    });
    if (!shifted) continue;
    for (const [host, via] of hosts) {
      const ofHost = via.map((ms, run) => (rows.get(host)?.[run] ?? 0) + ms);
      rows.set(host, ofHost);
      const left = via.map((ms, run) => Math.max(0, rows.get(func)![run] - ms));
      rows.set(func, left);
    }
  }
  return { rows, inlinings };
}

/** The self time of each of `funcs`, by its nearest caller that both sides have. */
function timeByHost({ runs, numbers, seen }: Table, funcs: Set<number>): Map<number, Map<number, Row>> {
  const hostsOf = new Map([...funcs].map((func) => [func, new Map<number, Row>()]));
  runs.forEach(({ callers: { parent, func, ms } }, run) => {
    // Per node: the function whose host is still sought above it.
    const seeker = new Int32Array(parent.length).fill(NONE);
    for (let node = 0; node < parent.length; node++) {
      const number = numbers[run][func[node]];
      if (parent[node] === NONE) seeker[node] = number;
      else if (seen[0][number] !== seen[1][number]) seeker[node] = seeker[parent[node]];
      else {
        const hosts = hostsOf.get(seeker[parent[node]]);
        if (!hosts) continue;
        if (!hosts.has(number)) hosts.set(number, new Array<number>(runs.length).fill(0));
        hosts.get(number)![run] += ms[node];
      }
    }
  });
  return hostsOf;
}
