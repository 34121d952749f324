// The columns of the processed formats that we know. Any other is an extra.
import { FRAME_FLAGS, FUNC_FLAGS } from '../../model/flags';
import { FRAME_COLUMNS, FUNC_COLUMNS } from '../../model/tables';

/** The tables that moved from each thread to `shared` in format 60, with the columns that formats since have dropped. */
export function sharedColumns(version: number): Map<string, string[]> {
  const flags = ({ since }: { since: number }): string[] => (version >= since ? ['flags'] : []);
  return new Map([
    ['stackTable', ['frame', 'prefix', 'prefixOffset', 'category', 'subcategory']],
    ['frameTable', [...FRAME_COLUMNS, ...flags(FRAME_FLAGS), 'implementation', 'optimizations']],
    ['funcTable', [...FUNC_COLUMNS, ...flags(FUNC_FLAGS), 'fileName', 'address']],
    ['resourceTable', ['name', 'host', 'type', 'lib']],
    ['nativeSymbols', ['libIndex', 'address', 'name', 'functionSize']],
    ['sourceLocationTable', ['source', 'line', 'column']],
  ]);
}

const ALLOCATIONS = ['time', 'weight', 'weightType'];

/** A thread's other tables. The `needed` columns must be understood. The others are passed on as they come. */
export const THREAD_COLUMNS = new Map([
  [
    'samples',
    {
      needed: ['stack', 'weight', 'threadCPUDelta'],
      others: [
        'time',
        'timeDeltas',
        'weightType',
        'eventDelay',
        'responsiveness',
        'argumentValues',
        'threadId',
      ],
    },
  ],
  [
    'jsAllocations',
    { needed: ['stack'], others: [...ALLOCATIONS, 'className', 'typeName', 'coarseType', 'inNursery'] },
  ],
  [
    'nativeAllocations',
    { needed: ['stack'], others: [...ALLOCATIONS, 'memoryAddress', 'threadId', 'argumentValues'] },
  ],
  ['markers', { needed: ['name'], others: ['startTime', 'endTime', 'phase', 'category', 'threadId'] }],
  ['jsTracer', { needed: ['events'], others: ['timestamps', 'durations', 'line', 'column'] }],
]);

/** A thread's lists and objects besides its tables. */
export const THREAD_MEMBERS = [
  'stringArray',
  'pausedRanges',
  'usedInnerWindowIDs',
  'tracedValuesBuffer',
  'tracedObjectShapes',
];
