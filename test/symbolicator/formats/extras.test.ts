// What a profile holds beyond what we know reaches the result, or the run says that it doesn't.
import { readFileSync } from 'node:fs';
import { asFormat70 } from '../../support/jslb';
import { framesOf, geckoProfile, geckoTable, geckoThread, stacksOf } from '../../support/profiles';
import { FULL_SYMBOLS, lookUpIn, symbolicate } from '../symbolicate';
import { processedProfile } from './processed-fixture';

let lookUp;
beforeAll(async () => (lookUp = await lookUpIn(FULL_SYMBOLS)));

const notConverted = ({ findings }) => findings.find(({ code }) => code === 'not-converted')?.message;

/** A column of the stack table, or of the table that `via` leads to, for the first sample, root first. */
function alongStack({ shared, threads }, pick) {
  const values = [];
  const { prefixOffset, frame } = shared.stackTable;
  for (let at = threads[0].samples.stack[0]; ; at -= prefixOffset[at]) {
    values.unshift(pick({ stack: at, frame: frame[at], func: shared.frameTable.func[frame[at]] }));
    if (prefixOffset[at] === 0) return values;
  }
}

describe.each([41, 55, 58, 70, 75, 77])('processed format %i', (version) => {
  function withExtras() {
    const input = processedProfile(version);
    const tables = version < 60 ? input.threads[0] : input.shared;
    Object.assign(input, { top: [1] });
    input.meta.mine = { a: 1 };
    input.libs[0].version = '1.2';
    Object.assign(tables.stackTable, { tag: ['a', 'b', 'c'], note: 'no column' });
    tables.frameTable.tier = [{ n: 1 }, true, 2.5];
    tables.funcTable.owner = ['x', 'y', 'z'];
    tables.resourceTable.origin = ['here'];
    tables.nativeSymbols.weak = [];
    input.threads[0].samples.cpu = ['p', 'e'];
    input.threads[0].markers.color = ['red'];
    if (version >= 56) Object.assign(input.shared, { other: { length: 0 }, count: 3 });
    if (version >= 58) input.shared.sources.generatedSource = [0];
    return input;
  }

  test('keeps the extras of every level, each with its row', async () => {
    const result = await symbolicate(withExtras(), lookUp);
    const { profile } = result;
    const { shared, threads } = profile;
    expect(stacksOf(asFormat70(profile))[0]).toBe('main > onLoad > work > outer > inner');
    expect(profile).toMatchObject({ top: [1], meta: { mine: { a: 1 } }, libs: [{ version: '1.2' }] });
    expect(alongStack(profile, ({ stack }) => shared.stackTable.tag[stack]).join('')).toBe('abccc');
    expect(alongStack(profile, ({ frame }) => shared.frameTable.tier[frame])).toEqual([
      { n: 1 },
      true,
      2.5,
      2.5,
      2.5,
    ]);
    expect(alongStack(profile, ({ func }) => shared.funcTable.owner[func]).join('')).toBe('xzyyy');
    expect(shared).toMatchObject({
      stackTable: { note: 'no column' },
      resourceTable: { origin: ['here'] },
      nativeSymbols: { weak: [null, null] },
    });
    expect(threads[0]).toMatchObject({ samples: { cpu: ['p', 'e'] }, markers: { color: ['red'] } });
    if (version >= 56) expect(shared).toMatchObject({ other: { length: 0 }, count: 3 });
    if (version >= 58) expect(shared.sources.generatedSource).toEqual([0, null, null]);
    expect(notConverted(result)).toBeUndefined();
  });

  test('keeps strings and functions in their places, since an extra may be an index', async () => {
    const input = withExtras();
    const { stringArray } = input.shared ?? input.threads[0];
    const { shared } = (await symbolicate(input, lookUp)).profile;
    expect(shared.stringArray.slice(0, stringArray.length)).toEqual(stringArray);
    expect(shared.funcTable.name.slice(0, 3)).toEqual([0, 1, 3]);
  });

  test('gives the same bytes in a second run', async () => {
    const first = readFileSync((await symbolicate(withExtras(), lookUp)).file, 'utf8');
    expect(readFileSync((await symbolicate(first, lookUp)).file, 'utf8')).toBe(first);
  });
});

test('two frames that differ only in an extra stay two', async () => {
  const input = processedProfile(70);
  const { frameTable } = input.shared;
  Object.assign(frameTable, { func: [0, 2, 0], address: [0x10f, -1, 0x10f], tier: [1, null, 2] });
  const { profile } = await symbolicate(input, lookUp);
  expect(alongStack(profile, ({ frame }) => profile.shared.frameTable.tier[frame])).toEqual([1, null, 2]);
});

test('says so where two threads disagree on a stack that they come to share', async () => {
  const input = processedProfile(55);
  input.threads.push(structuredClone(input.threads[0]));
  input.threads.forEach(({ stackTable }, index) => (stackTable.tag = [index, 0, 0]));
  expect(notConverted(await symbolicate(input, lookUp))).toMatch(/no place for stackTable\.tag/);
});

describe('Gecko', () => {
  function addColumn(table, name, valueOf) {
    const position = (table.schema[name] = Object.keys(table.schema).length);
    table.data.forEach((row, index) => (row[position] = valueOf(index)));
  }

  function withExtras() {
    const thread = geckoThread({
      samples: [['0x10110', 'run (http://a/b.js:1:2)[0]', '0x10220']],
      markers: ({ backtrace }) => [
        ['Late', 9, null, 0, 0, { type: 'GCSlice', timings: {}, reason: 'full' }],
        ['Early', 1, null, 0, 0, null],
        ['Alloc', 2, null, 0, 0, { type: 'Native allocation', size: 8, stack: backtrace(['0x10110']) }],
        [
          'Alloc',
          3,
          null,
          0,
          0,
          { type: 'Native allocation', size: 8, stack: backtrace(['0x10110']), arena: 'dom' },
        ],
      ],
      mine: { a: 1 },
    });
    addColumn(thread.samples, 'state', () => 'running');
    addColumn(thread.markers, 'color', (row) => ({ row }));
    addColumn(thread.frameTable, 'tier', (row) => `t${row}`);
    addColumn(thread.stackTable, 'hot', (row) => row === 1);
    thread.samples.note = 'no column';
    const input = geckoProfile({
      threads: [thread],
      meta: { mine: 2, extensions: geckoTable(['id', 'name', 'baseURL', 'signed'], [['i', 'n', 'u', true]]) },
      top: { b: [1] },
      sources: geckoTable(['id', 'filename', 'hash'], [['s', 'http://a/b.js', 'abc']]),
      counters: [
        {
          name: 'c',
          display: { color: 'red' },
          samples: geckoTable(['time', 'count', 'why'], [[1, 2, 'w']]),
        },
      ],
    });
    input.libs[0].version = '1.2';
    return input;
  }

  const schemaLast = (input) =>
    JSON.stringify(input, (_, value) => (value?.schema ? { data: value.data, ...value } : value));

  test.each([
    ['first', JSON.stringify],
    ['last', schemaLast],
  ])('keeps the extras of every level, with each schema %s', async (_, toText) => {
    const result = await symbolicate(toText(withExtras()), lookUp, { memoryBudget: 0 });
    const { profile } = result;
    const { frameTable, stackTable, sources } = profile.shared;
    expect(stacksOf(profile)).toEqual(['main > run > work > outer > inner']);
    expect(profile).toMatchObject({
      top: { b: [1] },
      meta: { mine: 2, extensions: { signed: [true] } },
      libs: [{ version: '1.2' }],
      counters: [{ display: { color: 'red' }, samples: { why: ['w'] } }],
    });
    expect(profile.libs[0]).not.toHaveProperty('start');
    expect(profile.threads[0]).toMatchObject({
      mine: { a: 1 },
      samples: { state: ['running'], note: 'no column' },
      markers: { color: [{ row: 1 }, { row: 0 }], data: [null, { reason: 'full' }] },
      nativeAllocations: { arena: [null, 'dom'], color: [{ row: 2 }, { row: 3 }] },
    });
    expect(alongStack(profile, ({ frame }) => frameTable.tier[frame]).join()).toBe('t0,t1,t2,t2,t2');
    expect(alongStack(profile, ({ stack }) => stackTable.hot[stack])).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(sources.hash[sources.id.indexOf('s')]).toBe('abc');
    expect(notConverted(result)).toBeUndefined();
  });

  test("gives the JS tracer's events their names, and the parent's time", async () => {
    const traced = (startTime, jsTracerDictionary) =>
      geckoProfile({
        meta: { startTime },
        jsTracerDictionary,
        threads: [
          geckoThread({
            jsTracerEvents: { events: [1, 0], timestamps: [5, 6], durations: [1, null], length: 2 },
          }),
        ],
      });
    const result = await symbolicate({ ...traced(1000, ['a', 'b']), processes: [traced(1002, ['c', 'd'])] });
    const { threads, shared } = result.profile;
    expect(
      threads.map(({ jsTracer }) => jsTracer.events.map((event) => shared.stringArray[event]).join('')),
    ).toEqual(['ba', 'dc']);
    expect(threads[1].jsTracer).toMatchObject({ timestamps: [2005, 2006], durations: [1, null], length: 2 });
    expect(threads[1]).not.toHaveProperty('jsTracerEvents');
    expect(notConverted(result)).toBeUndefined();
  });

  const counter = { name: 'c', samples: geckoTable(['time', 'count'], [[1, 2]]) };
  test.each([
    ['processes[].mine', { processes: [geckoProfile({ mine: 1 })] }],
    ['processes[].meta.mine', { processes: [geckoProfile({ meta: { mine: 1 } })] }],
    ['the counters of a process', { threads: [geckoThread({ name: 'Worker' })], counters: [counter] }],
    ['the further sample_groups', { counters: [{ name: 'c', sample_groups: [counter, counter] }] }],
    [
      'marker fields of the format new',
      { meta: { version: 37, markerSchema: [{ name: 'A', data: [{ key: 'k', format: 'new' }] }] } },
    ],
  ])('says that it has no place for %s', async (part, members) => {
    expect(notConverted(await symbolicate(geckoProfile(members)))).toContain(`no place for ${part}`);
  });

  test('a profile without extras gets no column for them', async () => {
    const { profile } = await symbolicate(
      geckoProfile({ threads: [geckoThread({ samples: [['0x10110']] })] }),
      lookUp,
    );
    expect(Object.keys(profile.shared.stackTable)).toEqual(['frame', 'length', 'prefixOffset']);
    expect(profile.shared.stringArray).not.toContain('0x10110');
    expect(framesOf(profile, 0)).toMatchObject([{ name: 'main' }]);
  });
});
