import {
  APP_ID,
  framesOf,
  geckoProfile,
  geckoTable,
  geckoThread,
  library,
  stacksOf,
} from '../../support/profiles';
import { symbolicate } from '../symbolicate';

const convert = async (members) => (await symbolicate(geckoProfile(members))).profile;
const leafOf = (profile, sample = 0) => framesOf(profile, profile.threads[0].samples.stack[sample]).at(-1);
const withChild = (thread, child = {}) => ({
  processes: [
    geckoProfile({
      threads: [geckoThread({ pid: 20, processType: 'tab', ...thread })],
      ...child,
      meta: { startTime: 1100, ...child.meta },
    }),
  ],
});

test('moves return addresses back by a byte, but not the sampled one', async () => {
  const stack = ['0x10110', '0x10220'];
  const markers = ({ backtrace }) => [['Paint', 1, 0, 0, 0, { type: 'Text', stack: backtrace(stack) }]];
  const profile = await convert({ threads: [geckoThread({ samples: [stack], markers })] });
  const addresses = (index) => framesOf(profile, index).map(({ address }) => address);
  expect(addresses(profile.threads[0].samples.stack[0])).toEqual([0x10f, 0x220]);
  expect(addresses(profile.threads[0].markers.data[0].cause.stack)).toEqual([0x10f, 0x21f]);
});

test.each([
  ['0x10000', 'app', 0],
  ['0x20000', undefined, -1],
  ['0xffff', undefined, -1],
  ['0x30010', 'later', 0x5010],
  ['0xffffffff81000123', 'kernel', 0x123],
  ['0xnonsense', undefined, -1],
])('places %s in %s', async (location, lib, address) => {
  const libs = [
    library('kernel', 'CC'.repeat(16), { start: 2 ** 64 - 0x7f000000, end: 2 ** 64 - 0x7e000000, offset: 0 }),
    library('later', 'BB'.repeat(16), { start: 0x30000, end: 0x40000, offset: 0x5000 }),
    ...geckoProfile().libs,
  ];
  const profile = await convert({ libs, threads: [geckoThread({ samples: [[location]] })] });
  expect(leafOf(profile)).toMatchObject({ name: location, lib, address });
});

test.each([
  [
    'run (https://a.test:8080/x.js:12:5)',
    {
      name: 'run',
      isJS: true,
      file: 'https://a.test:8080/x.js',
      definedAt: [12, 5],
      resource: 'https://a.test:8080',
    },
  ],
  [
    'f (x) (resource://a.js -> resource://b.js:3)',
    { name: 'f (x)', file: 'resource://b.js', definedAt: [3, null], resource: 'resource://b.js' },
  ],
  ['https://a.test/x.js:1:2', { name: '(root scope) https://a.test/x.js', isJS: true }],
  ['non-virtual thunk to A::b() (in libxul.so) + 24', { name: 'A::b()', isJS: false, resource: 'libxul.so' }],
  ['Reflow (sync)', { name: 'Reflow (sync)', isJS: false, file: undefined }],
])('understands the location %s', async (location, expected) => {
  expect(leafOf(await convert({ threads: [geckoThread({ samples: [[location]] })] }))).toMatchObject(
    expected,
  );
});

test.each([
  [
    32,
    geckoTable(
      ['uuid', 'filename'],
      [
        ['id-0', 'a.js'],
        ['id-1', 'b.js'],
      ],
    ),
  ],
  [
    34,
    geckoTable(
      ['id', 'filename', 'startLine', 'startColumn', 'sourceMapURL'],
      [
        ['id-0', 'a.js', 1, 1],
        ['id-1', 'b.js', 1, 1],
      ],
    ),
  ],
])('links a JS frame to its source in format %i', async (version, sources) => {
  const profile = await convert({
    meta: { version },
    sources,
    threads: [geckoThread({ samples: [['f (b.js:1:2)[1]']] })],
  });
  expect(leafOf(profile)).toMatchObject({ file: 'b.js', sourceId: 'id-1' });
});

test("puts a child process on the parent's clock", async () => {
  const markers = ({ backtrace }) => [
    [
      'Load',
      2,
      4,
      1,
      0,
      { type: 'Network', startTime: 2, requestStart: 3, count: 9, stack: backtrace(['a'], 2.5) },
    ],
  ];
  const counters = [
    {
      name: 'malloc',
      category: 'Memory',
      samples: geckoTable(
        ['time', 'count'],
        [
          [1, 10],
          [3, -4],
        ],
      ),
    },
  ];
  const profile = await convert(withChild({ samples: [['a'], ['b']], markers }, { counters }));
  const child = profile.threads[1];
  expect(child).toMatchObject({
    pid: '20',
    processStartupTime: 100,
    registerTime: 100,
    unregisterTime: null,
  });
  expect(child.samples.timeDeltas).toEqual([101, 1]);
  expect(child.markers).toMatchObject({ startTime: [102], endTime: [104] });
  expect(child.markers.data[0]).toMatchObject({
    startTime: 102,
    requestStart: 103,
    count: 9,
    cause: { tid: 11, time: 102.5 },
  });
  expect(profile.counters).toMatchObject([
    {
      pid: '20',
      mainThreadIndex: 1,
      samples: { timeDeltas: [101, 2], count: [10, -4] },
      display: { graphType: 'line-accumulated' },
    },
  ]);
});

test('writes threads without samples as the Profiler does', async () => {
  const { threads } = await convert(withChild({}));
  expect(threads.map(({ samples }) => samples)).toMatchObject([
    { length: 0, stack: [], timeDeltas: [] },
    { length: 0, stack: [], timeDeltas: [null] },
  ]);
});

test('keeps the processes of a child process', async () => {
  const profile = await convert(withChild({}, withChild({ pid: 30, samples: [['deep']] })));
  expect(stacksOf(profile, 2)).toEqual(['deep']);
});

test('reads counters from before format 29, and drops empty ones', async () => {
  const samples = geckoTable(['time', 'count', 'number'], [[1, 5, 2]]);
  const counters = [
    { name: 'processCPU', category: 'CPU', sample_groups: [{ id: 0, samples }] },
    { name: 'idle', category: 'power', sample_groups: [] },
  ];
  const profile = await convert({ meta: { version: 27 }, counters });
  expect(profile.counters).toMatchObject([
    { name: 'processCPU', samples: { count: [5], number: [2] }, display: { unit: 'percent' } },
  ]);
});

test('gives a nameless library the name of its twin', async () => {
  const nameless = library('', APP_ID, { start: 0x50000, end: 0x60000, offset: 0 });
  const profile = await convert(withChild({ samples: [['0x50200']] }, { libs: [nameless] }));
  expect(framesOf(profile, profile.threads[1].samples.stack[0])).toMatchObject([
    { lib: 'app', address: 0x200 },
  ]);
});

test("maps a payload's strings by a schema that only a later process lists", async () => {
  const markerSchema = [
    {
      name: 'Log',
      display: ['marker-table'],
      data: [
        { key: 'text', format: 'unique-string' },
        { label: 'Description', value: 'A line' },
      ],
    },
  ];
  const markers = ({ string }) => [
    ['Log', 1, 0, 0, 0, { text: string('hello'), level: 0, type: 'Log' }],
    ['Log', 2, 0, 0, 0, { type: 'Log', text: 99 }],
  ];
  const profile = await convert({
    threads: [geckoThread({ samples: [['a', 'b']], markers })],
    ...withChild({}, { meta: { markerSchema } }),
  });
  const [good, bad] = profile.threads[0].markers.data;
  expect([profile.shared.stringArray[good.text], good.level, bad.text]).toEqual(['hello', 0, null]);
  expect(profile.meta.markerSchema).toEqual([
    {
      name: 'Log',
      display: ['marker-table'],
      fields: [{ key: 'text', format: 'unique-string' }],
      description: 'A line',
    },
  ]);
});

test.each([
  ['nearly in order', (row) => row - (row % 7 === 0 ? 3 : 0)],
  ['in reverse', (row) => 300 - (row >> 1)],
])('markers that come %s are sorted, and those that end together keep their order', async (_, endOf) => {
  const rows = Array.from({ length: 300 }, (_, row) => ({ row, end: 10 + endOf(row) }));
  const markers = () => rows.map(({ row, end }) => ['m', 1, end, 1, 0, { type: 'Text', row }]);
  const { threads } = await convert({ threads: [geckoThread({ markers })] });
  expect(threads[0].markers.data).toMatchObject(
    rows.sort((a, b) => a.end - b.end).map(({ row }) => ({ row })),
  );
});

test('sorts markers by their end, and converts the payloads that changed shape', async () => {
  const markers = ({ backtrace }) => [
    [
      'e',
      1,
      9,
      1,
      0,
      { type: 'GCMajor', timings: { status: 'completed', totals: { mark: 2 }, mmu_20ms: 50, mmu_50ms: 25 } },
    ],
    ['a', 2, 0, 0, 0, { type: 'IPC', otherPid: 7, innerWindowID: 4294967297 }],
    ['b', 3, 0, 0, 0, { stack: backtrace([]), type: 'Text' }],
    ['c', 4, 0, 0, 0, { type: 'Text', stack: backtrace([]), name: 'x' }],
    ['d', 5, 0, 0, 0, { type: 'Error', stack: { frames: 3 } }],
    ['f', 10, 0, 0, 0],
  ];
  const { threads, shared } = await convert({ threads: [geckoThread({ markers })] });
  expect(threads[0].markers.name.map((name) => shared.stringArray[name]).join('')).toBe('abcdef');
  expect(threads[0].markers.data).toEqual([
    { type: 'IPC', otherPid: '7', innerWindowID: 4294967297 },
    { type: 'Text' },
    { type: 'Text', name: 'x' },
    { type: 'Error', stack: { frames: 3 } },
    {
      type: 'GCMajor',
      timings: { status: 'completed', phase_times: { mark: 2000 }, mmu_20ms: 0.5, mmu_50ms: 0.25 },
    },
    null,
  ]);
  expect(threads[0].usedInnerWindowIDs).toEqual([4294967297]);
});

test('turns allocation markers into tables', async () => {
  const markers = ({ backtrace }) => [
    [
      'n',
      1,
      0,
      0,
      0,
      {
        type: 'Native allocation',
        size: -16,
        memoryAddress: 2 ** 40,
        threadId: 11,
        stack: backtrace(['free']),
      },
    ],
    [
      'j',
      2,
      0,
      0,
      0,
      {
        type: 'JS allocation',
        size: 32,
        className: 'Array',
        typeName: 'JSObject',
        coarseType: 'Object',
        inNursery: true,
      },
    ],
  ];
  const profile = await convert({ threads: [geckoThread({ markers })] });
  const { jsAllocations, nativeAllocations, markers: left } = profile.threads[0];
  expect(left.length).toBe(0);
  expect(jsAllocations).toMatchObject({
    time: [2],
    weight: [32],
    weightType: 'bytes',
    className: ['Array'],
    inNursery: [true],
    stack: [null],
  });
  expect(nativeAllocations).toMatchObject({
    time: [1],
    weight: [-16],
    memoryAddress: [2 ** 40],
    threadId: [11],
    length: 1,
  });
  expect(framesOf(profile, nativeAllocations.stack[0])).toMatchObject([{ name: 'free' }]);
});

test("shows a page load's visual metrics as markers", async () => {
  const visualMetrics = {
    VisualProgress: [
      { timestamp: 110, percent: 0 },
      { timestamp: 150, percent: 100 },
    ],
  };
  const markers = () => [
    ['Navigation::Start', 5, 0, 0, 0],
    ['RefreshDriverTick', 6, 7, 1, 0, { type: 'Text', innerWindowID: 3 }],
  ];
  const pages = [{ innerWindowID: 3, embedderInnerWindowID: 0 }];
  const { threads, shared } = await convert({
    meta: { visualMetrics },
    ...withChild({ markers }, { pages }),
  });
  expect(threads[0].markers.name.map((name) => shared.stringArray[name])).toEqual([
    'Visual Progress',
    'Visual Change',
    'Visual Change',
  ]);
  expect(threads[0].markers).toMatchObject({
    startTime: [105, 110, 150],
    endTime: [150, null, null],
    category: [2, 2, 2],
  });
  expect(threads[1].markers.data.at(-1)).toEqual({ type: 'VisualMetricProgress', percentage: 1 });
});

test.each([24, 25, 37])("reads format %i as perf's converter lays it out", async (version) => {
  const columns = [
    'location',
    'relevantForJS',
    'innerWindowID',
    'implementation',
    'optimizations',
    'line',
    'column',
    'category',
  ];
  const thread = geckoThread({
    name: 'app',
    samples: [['main (in /opt/app)', 'read (in [kernel.kallsyms])']],
    frameTable: geckoTable(
      columns,
      [0, 1].map((row) => [row, false, 0, null, null, null, null, row]),
    ),
  });
  const { profile, status, findings } = await symbolicate(
    geckoProfile({ meta: { version, presymbolicated: true }, libs: [], threads: [thread], pausedRanges: [] }),
  );
  expect([status, findings.some(({ code }) => code === 'not-converted')]).toEqual(['symbolicated', false]);
  expect(profile.meta).toMatchObject({ version: Math.max(version, 36), preprocessedProfileVersion: 70 });
  expect(framesOf(profile, profile.threads[0].samples.stack[0])).toMatchObject([
    { name: 'main', resource: '/opt/app', category: 0 },
    { name: 'read', resource: '[kernel.kallsyms]', category: 1 },
  ]);
  expect(profile.shared.frameTable).not.toHaveProperty('optimizations');
});
