// Collects the members of a processed profile, which come in any order.
import { LimitError } from '../../errors';
import { placeholder, SlabType } from '../../jslb/layout';
import { eachMember, followList, passedOn, type Place, wholeText } from '../../jslb/walk';
import { NumberList } from '../../json/number-list';
import { JsonReader } from '../../json/reader';
import { Token } from '../../json/tokens';
import { MAX_CELLS, overCount } from '../../limits';
import { Payload, type ScannedPayloads, scanPayloads } from '../../markers/scanner';
import { copyAs } from '../../memory/arena';
import type { Columns, JsonObject, RawMembers } from '../../model/profile';
import { sharedColumns, THREAD_COLUMNS, THREAD_MEMBERS } from './columns';

/** The members that are parsed whole. */
const PARSED = new Set(['meta', 'libs', 'stringArray', 'sources']);

/** A thread, or the `shared` member. */
export interface Section {
  info: JsonObject;
  tables: Partial<Record<string, Columns>>;
  /** The markers' `data` column holds indexes into this. */
  payloads?: ScannedPayloads;
  raw: RawMembers;
}

export interface ProcessedFile {
  shared?: Section;
  hasThreads: boolean;
  raw: RawMembers;
  /** Whether some thread has a table or a column that we don't know. */
  hasUnknown: boolean;
}

/** Gets each thread, with what came before it. */
type OnThread = (thread: Section, file: ProcessedFile) => void;

export function parseProcessed(root: Place, version: number, onThread: OnThread): ProcessedFile {
  return new Parser(version).parse(root, onThread);
}

class Parser {
  private readonly file: ProcessedFile = { raw: {}, hasThreads: false, hasUnknown: false };
  private readonly sharedColumns: Map<string, string[]>;

  constructor(version: number) {
    this.sharedColumns = sharedColumns(version);
  }

  parse(root: Place, onThread: OnThread): ProcessedFile {
    const { file } = this;
    const parseThreads = (list: Place): void => {
      if (file.hasThreads) list.reader.fail('it has a second list of threads');
      file.hasThreads = true;
      list.reader.eachTrack(() => {
        const thread = this.section(list);
        file.hasUnknown ||= Object.keys(thread.raw).some((key) => !THREAD_MEMBERS.includes(key));
        onThread(thread, file);
      });
    };
    eachMember(root, (key, place) => {
      if (key === 'shared') file.shared = this.section(place);
      else if (key === 'threads') followList(place, parseThreads);
      else file.raw[key] = PARSED.has(key) ? wholeText(place) : passedOn(place);
    });
    return file;
  }

  private section(start: Place): Section {
    const section: Section = { info: {}, tables: {}, raw: {} };
    eachMember(start, (key, place) => {
      const { reader } = place;
      if (reader.peek() === Token.OpenObject && (this.sharedColumns.has(key) || THREAD_COLUMNS.has(key))) {
        section.tables[key] = this.table(place, key, section);
      } else if (key === 'tracedValuesBuffer' || reader.atContainer()) {
        section.raw[key] = PARSED.has(key) ? wholeText(place) : passedOn(place);
      } else {
        section.info[key] = reader.readValue();
      }
    });
    return section;
  }

  /** Of a table that may be shared, `raw` has the extras. */
  private table(start: Place, name: string, section: Section): Columns {
    const ofThread = THREAD_COLUMNS.get(name);
    const { needed, others } = ofThread ?? { needed: this.sharedColumns.get(name)!, others: [] };
    const table: Columns = { length: NaN, numbers: {}, raw: {} };
    eachMember(start, (key, place) => {
      if (key === 'length') {
        table.length = place.reader.readCell();
      } else if (name === 'markers' && key === 'data') {
        followList(place, (list) => (section.payloads = scanMarkers(list, table)));
      } else if (needed.includes(key) || others.includes(key)) {
        const readText = (list: Place): void => {
          if (needed.includes(key) && list.reader.peek() === Token.OpenArray)
            table.numbers[key] = readColumn(list.reader);
          else if (ofThread) table.raw[key] = passedOn(list);
          else list.reader.skipValue();
        };
        followList(place, readText, (slab) => {
          const slabs = place.slabs!;
          const type = slabs.typeOf(slab);
          // No profile has 64-bit integers so far, and a column of ours can't hold them all.
          if (type >= SlabType.Int64)
            return readText({ reader: JsonReader.of([slabs.resolve(Buffer.from(placeholder(slab)), null)]) });
          const values = slabs.numbers(slab);
          table.numbers[key] =
            type === SlabType.Float64 ? (values as Float64Array) : copyAs(Float64Array, values);
          (table.slabTypes ??= {})[key] = type;
        });
      } else {
        table.raw[key] = ofThread ? passedOn(place) : wholeText(place);
        this.file.hasUnknown = true;
      }
    });
    return withCheckedLength(table, (cause) => start.reader.fail(`${name} ${cause}, in the table that ends`));
  }
}

function scanMarkers({ reader, slabs }: Place, table: Columns): ScannedPayloads {
  const scanned = scanPayloads(
    reader,
    'processed',
    (scan) => (table.numbers.data = readColumn(reader, scan)),
  );
  const filled = table.numbers.data.reduce((count, cell) => count + (Number.isFinite(cell) ? 1 : 0), 0);
  if (filled * Payload.Size > scanned.payloads.length)
    reader.fail("a marker's data is no object, in the list that ends");
  const text = slabs?.resolve(scanned.text) ?? scanned.text;
  return text === scanned.text ? scanned : scanMarkers({ reader: JsonReader.of([text]) }, table);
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
  const padding = Object.values(table.numbers).reduce((sum, column) => sum + length - column.length, 0);
  if (padding > MAX_CELLS) throw new LimitError(overCount('a table', MAX_CELLS, 'missing cells'));
  for (const [name, column] of Object.entries(table.numbers)) {
    if (column.length < length) (table.numbers[name] = new Float64Array(length).fill(NaN)).set(column);
  }
  return { ...table, length };
}
