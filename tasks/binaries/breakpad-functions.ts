import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { readUtf8 } from './text';

export interface TableRow {
  /** From the start of the image, as profiles count. */
  address: number;
  size: number | null;
  name: string;
  /** The size is only the distance to whatever comes next. */
  estimated?: true;
}

const FUNC = /^FUNC (?:m )?([0-9a-f]+) ([0-9a-f]+) [0-9a-f]+ (.*)/i;
const PUBLIC = /^PUBLIC (?:m )?([0-9a-f]+) [0-9a-f]+ (.*)/i;
// dump_syms makes these up, so that an address in unnamed code is not given the name before it.
const SECTION_MARK = /^<\S+ ELF section in .*>$/;
const END_MARK = /^<unknown( in .*)?>$/;

/** The functions of a Breakpad .sym file, by address. */
export async function readSymFunctions(symFile: string): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  const input = Readable.from(readUtf8(symFile), { objectMode: false });
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    const func = FUNC.exec(line);
    const label = func ? null : PUBLIC.exec(line);
    if (func) rows.push({ address: parseInt(func[1], 16), size: parseInt(func[2], 16), name: func[3] });
    if (label) rows.push({ address: parseInt(label[1], 16), size: null, name: label[2] });
  }
  return withSizes(rows.filter(({ name }) => !END_MARK.test(name)).sort((a, b) => a.address - b.address));
}

function withSizes(rows: TableRow[]): TableRow[] {
  const isMark = ({ name }: TableRow): boolean => SECTION_MARK.test(name);
  // In a binary with a fixed address the marks are absolute, so they all come last and bound nothing.
  const marksBound = rows.findIndex(isMark) < rows.findLastIndex((row) => !isMark(row));
  return rows.flatMap((row, index) => {
    if (isMark(row)) return [];
    const next = rows.at(index + 1);
    if (row.size !== null || !next || (isMark(next) && !marksBound)) return row;
    return { ...row, size: next.address - row.address, estimated: true };
  });
}
