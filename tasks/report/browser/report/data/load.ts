import { keysOf } from '../../../function-keys';
import type { Card, ReportData } from '../../../page-data';
import { pageData, readBlock, readJsonBlock } from '../../shared/page-data';
import { type Profile, readCalls } from './calls';
import { type Func, parseFunction, readIds } from './functions';

let functions: Promise<Func[]> | undefined;

/** Those of the whole report. */
export const loadFunctions = (): Promise<Func[]> => (functions ??= readFunctions());

async function readFunctions(): Promise<Func[]> {
  const blocks = Array.from({ length: pageData<ReportData>().nameBlocks }, (_, index) =>
    readBlock(`names-${index}`),
  );
  const texts = (await Promise.all(blocks)).map((bytes) => new TextDecoder().decode(bytes));
  return texts.flatMap(keysOf).map(parseFunction);
}

export const loadIds = (row: number): Promise<Int32Array> => readBlock(`ids-${row}`).then(readIds);

export const loadCard = (row: number): Promise<Card> => readJsonBlock(`card-${row}`);

export async function loadProfile(row: number): Promise<Profile> {
  const [all, ids, calls] = await Promise.all([loadFunctions(), loadIds(row), readBlock(`calls-${row}`)]);
  // Copies, since a profile may tell apart two functions that read alike.
  return readCalls(
    calls,
    Array.from(ids, (id) => ({ ...all[id] })),
  );
}
