import { upgradeTo } from '../../support/jslb';
import { APP_ID, library } from '../../support/profiles';

const table = (columns) => ({ ...columns, length: Object.values(columns)[0].length });

/** One small profile, laid out as each processed format has it. */
export function processedProfile(version) {
  if (version > 70) return upgradeTo(version, processedProfile(70));
  const stringArray = ['0x10f', '0x220', 'app', 'onLoad', 'page.js', 'Log', 'hello', 'ion'];
  const tables = {
    stackTable: table({
      frame: [0, 1, 2],
      ...(version < 66 ? { prefix: [null, 0, 1] } : { prefixOffset: [0, 1, 1] }),
    }),
    frameTable: table({
      func: [0, 2, 1],
      address: [0x10f, -1, 0x220],
      inlineDepth: [0, 0, 0],
      innerWindowID: [0, 7, 0],
      line: [null, 9, null],
      category: [0, 1, 0],
      subcategory: [0, version < 54 ? 0 : 1, 0],
      ...(version < 54 && { implementation: [null, 7, null] }),
      ...(version < 45 && { optimizations: [null, { types: [] }, null] }),
      ...(version >= 70 && { lib: [0, -1, 0] }),
    }),
    funcTable: table({
      name: [0, 1, 3],
      isJS: [false, false, true],
      relevantForJS: [false, false, false],
      resource: [0, 0, -1],
      ...(version < 58 ? { fileName: [null, null, 4] } : { source: [null, null, 0] }),
    }),
    resourceTable: table({ name: [2], host: [null], type: [1], ...(version < 70 && { lib: [0] }) }),
    nativeSymbols: table({ libIndex: [], address: [], name: [], ...(version >= 42 && { functionSize: [] }) }),
  };
  const fields = [{ key: 'text', format: 'unique-string', ...(version < 57 && { searchable: true }) }];
  const schema = (name, display, entries) => ({ name, display, [version < 55 ? 'data' : 'fields']: entries });
  const display = {
    graphType: 'line-accumulated',
    unit: 'bytes',
    color: 'red',
    ...(version >= 63 && { tooltipRows: [{}, {}, {}] }),
  };
  const pid = version < 47 ? 1 : '1';
  const counted = { samples: table({ time: [1], count: [8] }) };
  return {
    meta: {
      version: 30,
      preprocessedProfileVersion: version,
      interval: 1,
      categories: [
        { name: 'Other', subcategories: ['Other'] },
        { name: 'JavaScript', subcategories: version < 54 ? ['Other'] : ['Other', 'JIT (ion)'] },
      ],
      markerSchema: [
        schema('Log', [], fields),
        schema('Network', version < 69 ? [] : ['timeline-network'], []),
      ],
    },
    libs: [library('app', APP_ID)],
    counters: [
      {
        name: 'malloc',
        category: 'Memory',
        pid,
        ...(version < 48 ? { sampleGroups: [{ id: 0, ...counted }] } : counted),
        ...(version < 62 ? { color: 'red' } : { display }),
      },
    ],
    ...(version >= 56 && {
      shared: {
        stringArray,
        ...(version >= 58 && { sources: table({ [version < 61 ? 'uuid' : 'id']: [null], filename: [4] }) }),
        ...(version >= 60 && tables),
      },
    }),
    threads: [
      {
        name: 'main',
        pid,
        tid: '1',
        ...(version >= 46 && { isMainThread: true }),
        somethingNew: { kept: ['as it is'] },
        samples: table({ stack: [2, null], time: [1.5, 2.5], weight: [3, 1] }),
        markers: table({
          name: [5],
          startTime: [1],
          endTime: [null],
          phase: [0],
          category: [0],
          data: [{ type: 'Log', text: 6, cause: { stack: 0 } }],
        }),
        ...(version >= 59 && { usedInnerWindowIDs: [7] }),
        ...(version < 56 && { stringArray }),
        ...(version < 60 && tables),
      },
    ],
  };
}
