// The runs of one benchmark, with one numbering of their functions.
import { namelessCode } from '../highlights/frame-names';
import type { CostedFunction, Costs } from '../interface/costs';
import { KeyedList } from '../model/keyed-list';
import { mean, sum } from './stats/basics';
import { type Design, type Row, sidesOf } from './stats/design';

export interface Table extends Design {
  /** The base's first. */
  runs: Costs[];
  functions: CostedFunction[];
  /** Per run: the number here of each of its own functions. */
  numbers: Int32Array[];
  /** Per side: whether each function was on any stack. */
  seen: [Uint8Array, Uint8Array];
  /** Self time, of the functions that have any. */
  rows: Map<number, Row>;
  totals: Row;
}

export function joinRuns(base: Costs[], next: Costs[]): Table {
  const runs = [...base, ...next];
  const [before, after] = [base, next].map(librariesOf);
  // A library's name may hold its version or a hash. So the name tells functions apart only if both sides have it.
  const keyOf = ({ name, library }: CostedFunction): string =>
    `${before.has(library) && after.has(library) ? library : '\0'}\0${name}`;
  const list = new KeyedList<CostedFunction>(keyOf);
  // The new side goes first, so that its library names are the ones shown.
  const numbers = runs
    .toReversed()
    .map(({ functions }) => Int32Array.from(functions, (each) => list.intern(each)))
    .reverse();
  const sampleMs = mean(runs.map((run) => run.sampleMs));
  return tabulate({
    runs,
    functions: list.values,
    numbers,
    baseRuns: base.length,
    newRuns: next.length,
    sampleMs,
  });
}

/** The table as it would be if the functions had had their new names all along. */
export function renamed(table: Table, newOfOld: Map<number, number>): Table {
  if (newOfOld.size === 0) return table;
  return tabulate({
    ...table,
    numbers: table.numbers.map((own) => own.map((func) => newOfOld.get(func) ?? func)),
  });
}

function tabulate(table: Omit<Table, 'seen' | 'rows' | 'totals'>): Table {
  const { runs, numbers, functions } = table;
  const [before, after] = sidesOf(numbers, table).map((side) => {
    const seen = new Uint8Array(functions.length);
    for (const own of side) for (const func of own) seen[func] = 1;
    return seen;
  });
  const totals = runs.map(({ selfMs }) => sum([...selfMs]));
  return { ...table, seen: [before, after], rows: rowsOf(table, 'selfMs'), totals };
}

export function rowsOf(
  { runs, numbers }: Pick<Table, 'runs' | 'numbers'>,
  column: 'selfMs' | 'inlinedMs',
): Map<number, Row> {
  const rows = new Map<number, Row>();
  runs.forEach((costs, run) =>
    costs[column].forEach((ms, own) => {
      const func = numbers[run][own];
      if (ms > 0 && !rows.has(func)) rows.set(func, new Array<number>(runs.length).fill(0));
      if (ms > 0) rows.get(func)![run] += ms;
    }),
  );
  return rows;
}

function librariesOf(runs: Costs[]): Set<string> {
  const libraries = new Set<string>();
  for (const { functions } of runs) for (const { library } of functions) libraries.add(library);
  return libraries;
}

export function nameOf({ functions }: Table, func: number): string {
  const { name, library } = functions[func];
  return name || namelessCode(library);
}
