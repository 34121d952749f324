// The first pass over a processed profile. It only collects, since members come in any order.
import { NumberList } from '../../json/number-list';
import type { JsonReader } from '../../json/reader';
import { Token } from '../../json/tokens';
import { type ScannedPayloads, scanPayloads } from '../../markers/scanner';
import type { Columns, JsonObject, Spooled, RawMembers } from '../../model/profile';
import type { Spool } from '../../model/spool';

/** The tables that moved from each thread to `shared` in format 60. All their columns are numbers. */
const STACK_TABLES = new Set([
  'stackTable',
  'frameTable',
  'funcTable',
  'resourceTable',
  'nativeSymbols',
  'sourceLocationTable',
]);

/** The columns of a thread's other tables that must be understood. The rest are passed on as text. */
const NEEDED_COLUMNS = new Map([
  ['samples', ['stack', 'weight', 'threadCPUDelta']],
  ['jsAllocations', ['stack']],
  ['nativeAllocations', ['stack']],
  ['markers', ['name']],
  ['jsTracer', ['events']],
]);

/** A thread, or the `shared` member. */
export interface Section {
  info: JsonObject;
  tables: Partial<Record<string, Columns>>;
  /** The markers' `data` column holds indexes into this. */
  payloads?: ScannedPayloads;
  raw: RawMembers;
}

export interface ProcessedFile {
  shared: Section;
  threads?: Spooled<Section>[];
  raw: RawMembers;
}

export function parseProcessed(reader: JsonReader, spool: Spool): ProcessedFile {
  const file: ProcessedFile = { shared: { info: {}, tables: {}, raw: {} }, raw: {} };
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'shared') {
      file.shared = parseSection(reader);
    } else if (key === 'threads') {
      file.threads = [];
      for (let more = reader.firstItem(); more; more = reader.nextItem()) {
        file.threads.push(spool.store(parseSection(reader)));
      }
    } else {
      file.raw[key] = reader.readRaw();
    }
  }
  return file;
}

function parseSection(reader: JsonReader): Section {
  const section: Section = { info: {}, tables: {}, raw: {} };
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (reader.peek() === Token.OpenObject && (STACK_TABLES.has(key) || NEEDED_COLUMNS.has(key))) {
      section.tables[key] = parseTable(reader, key, section);
    } else if (key === 'tracedValuesBuffer' || reader.atContainer()) {
      section.raw[key] = reader.readRaw();
    } else {
      section.info[key] = reader.readValue();
    }
  }
  return section;
}

function parseTable(reader: JsonReader, name: string, section: Section): Columns {
  const needed = NEEDED_COLUMNS.get(name);
  const table: Columns = { length: NaN, numbers: {}, raw: {} };
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'length') {
      table.length = reader.readCell();
    } else if (name === 'markers' && key === 'data') {
      section.payloads = scanPayloads(
        reader,
        'processed',
        (scan) => (table.numbers.data = readColumn(reader, scan)),
      );
    } else if (reader.peek() === Token.OpenArray && (!needed || needed.includes(key))) {
      table.numbers[key] = readColumn(reader);
    } else {
      table.raw[key] = reader.readRaw();
    }
  }
  return withCheckedLength(table, (cause) => reader.fail(`${name} ${cause}, in the table that ends`));
}

function readColumn(reader: JsonReader, readObject?: () => number): Float64Array {
  const cells = new NumberList();
  reader.readCells(cells, readObject);
  return cells.take();
}

/** Some converters leave columns short, and the Profiler reads null there. But some column must reach the length. */
function withCheckedLength(table: Columns, fail: (cause: string) => never): Columns {
  const longest = Object.values(table.numbers).reduce((most, column) => Math.max(most, column.length), 0);
  const length = Number.isNaN(table.length) ? longest : table.length;
  if (length !== longest) fail(`claims ${length} rows but has ${longest}`);
  for (const [name, column] of Object.entries(table.numbers)) {
    if (column.length < length) (table.numbers[name] = new Float64Array(length).fill(NaN)).set(column);
  }
  return { ...table, length };
}
