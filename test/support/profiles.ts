// Builds small profiles, and reads results back as plain text.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const APP_ID = '0123456789ABCDEF0123456789ABCDEF0';

export const library = (name, breakpadId, more = {}) => ({
  name,
  debugName: name,
  path: `/opt/app/${name}`,
  debugPath: `/opt/app/${name}`,
  breakpadId,
  codeId: null,
  arch: 'x86_64',
  ...more,
});

const CATEGORIES = ['Other', 'JavaScript', 'Test'].map((name) => ({
  name,
  color: 'grey',
  subcategories: ['Other'],
}));

export const geckoTable = (columns, data) => ({
  schema: Object.fromEntries(columns.map((name, position) => [name, position])),
  data,
});

function interner() {
  const rows = [];
  const intern = (row) => {
    const index = rows.findIndex((known) => JSON.stringify(known) === JSON.stringify(row));
    return index >= 0 ? index : rows.push(row) - 1;
  };
  return [rows, intern];
}

/**
 * `samples` are lists of location strings, root first. `markers` is a function that gives rows of
 * [name, start, end, phase, category, payload], with helpers that intern a string and make a backtrace.
 */
export function geckoThread({ samples = [], markers = () => [], ...info } = {}) {
  const [stringTable, string] = interner();
  const [frames, frame] = interner();
  const [stacks, stack] = interner();
  const stackOf = (locations) =>
    locations.reduce((prefix, location) => stack([prefix, frame([string(location), false, 0])]), null);
  const backtrace = (locations, time = 1) => ({
    tid: 11,
    samples: geckoTable(['stack', 'time'], [[stackOf(locations), time]]),
  });
  const sampleRows = samples.map((locations, index) => [stackOf(locations), index + 1, 0]);
  const markerRows = markers({ string, backtrace }).map(([name, ...rest]) => [string(name), ...rest]);
  return {
    name: 'GeckoMain',
    processType: 'default',
    pid: 10,
    tid: 11,
    registerTime: 0,
    unregisterTime: null,
    samples: geckoTable(['stack', 'time', 'eventDelay'], sampleRows),
    markers: geckoTable(['name', 'startTime', 'endTime', 'phase', 'category', 'data'], markerRows),
    stackTable: geckoTable(['prefix', 'frame'], stacks),
    frameTable: geckoTable(
      [
        'location',
        'relevantForJS',
        'innerWindowID',
        'implementation',
        'line',
        'column',
        'category',
        'subcategory',
      ],
      frames,
    ),
    stringTable,
    ...info,
  };
}

/** By default, `app` is mapped from 0x10000 to 0x20000. */
export function geckoProfile({ meta, ...members } = {}) {
  return {
    libs: [library('app', APP_ID, { start: 0x10000, end: 0x20000, offset: 0 })],
    meta: {
      version: 36,
      startTime: 1000,
      shutdownTime: null,
      interval: 1,
      stackwalk: 1,
      categories: CATEGORIES,
      markerSchema: [],
      ...meta,
    },
    threads: [geckoThread()],
    processes: [],
    ...members,
  };
}

export function readJson(file) {
  const bytes = readFileSync(file);
  return JSON.parse((bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString());
}

/** The frames of a stack of a processed format 70 profile, root first. */
export function framesOf({ shared, libs }, stack) {
  const { stackTable, frameTable, funcTable, nativeSymbols, resourceTable, sources, stringArray } = shared;
  const frames = [];
  for (
    let at = stack;
    at !== null;
    at = stackTable.prefixOffset[at] ? at - stackTable.prefixOffset[at] : null
  ) {
    const frame = stackTable.frame[at];
    const [func, symbol] = [frameTable.func[frame], frameTable.nativeSymbol[frame]];
    frames.unshift({
      name: stringArray[funcTable.name[func]],
      file: stringArray[sources.filename[funcTable.source[func]]],
      sourceId: sources.id[funcTable.source[func]],
      definedAt: [funcTable.lineNumber[func], funcTable.columnNumber[func]],
      resource: stringArray[resourceTable.name[funcTable.resource[func]]],
      isJS: funcTable.isJS[func],
      lib: libs[frameTable.lib[frame]]?.debugName,
      symbol:
        symbol === null
          ? null
          : [
              stringArray[nativeSymbols.name[symbol]],
              nativeSymbols.address[symbol],
              nativeSymbols.functionSize[symbol],
            ],
      ...Object.fromEntries(
        ['address', 'line', 'inlineDepth', 'category', 'subcategory'].map((key) => [
          key,
          frameTable[key][frame],
        ]),
      ),
    });
  }
  return frames;
}

/** Each sample of a thread as `root > ... > leaf`. */
export const stacksOf = (profile, thread = 0) =>
  profile.threads[thread].samples.stack.map((stack) =>
    framesOf(profile, stack)
      .map(({ name }) => name)
      .join(' > '),
  );
