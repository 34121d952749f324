// A profile from before the oldest version that we read is no error if it has its names: there is nothing to do.
// All versions agree on the little that is needed to tell.
import { describeUnreadable } from '../errors';
import type { Format } from '../interface/formats';
import { failedResult, type ProfileResult } from '../interface/result';
import type { JsonReader } from '../json/reader';
import { Token } from '../json/tokens';
import { isObject, listOf } from '../model/checks';
import type { JsonObject } from '../model/profile';
import { gecko } from './gecko';
import { rowsOf } from './gecko/table';
import { notJudged } from './not-judged';
import { processed } from './processed';
import { streamJson } from './read';
import { refusalOf } from './refusal';

const THREAD_PARTS = ['stringTable', 'stringArray', 'frameTable', 'funcTable'];
/** A profile with names still has addresses: those of JIT code, and of libraries that had no symbols. */
const MAX_ADDRESS_SHARE = 0.2;

interface Survey {
  frames: number;
  addresses: number;
  saysSymbolicated: boolean;
  hasFuncTable: boolean;
}

export function unsupportedResult(file: string, format: Format, message: string): ProfileResult {
  let entry = [gecko, processed].find(({ family }) => family === format.family);
  if (!entry || !(format.version < entry.versions!.min))
    return { ...failedResult('unsupported-format', message), format };
  const survey = { frames: 0, addresses: 0, saysSymbolicated: false, hasFuncTable: false };
  try {
    streamJson(file, (reader) => surveyProcess(reader, survey));
  } catch (error) {
    return { ...failedResult('unreadable', describeUnreadable(file, error)), format };
  }
  // The first processed profiles have no version of their own, only that of the Gecko profile that they were.
  if (entry === gecko && survey.hasFuncTable)
    [entry, format] = [processed, { family: processed.family, version: 0 }];
  const hasNames =
    survey.frames > 0 && (survey.saysSymbolicated || survey.addresses <= survey.frames * MAX_ADDRESS_SHARE);
  if (!hasNames)
    return { ...failedResult('unsupported-format', `${file} ${refusalOf(entry, format.version)}`), format };
  const cause = `${file} has ${entry.title} format ${format.version}, and this symbolicator reads none before ${entry.versions!.min}. It has its names`;
  return notJudged(cause, format);
}

function surveyProcess(reader: JsonReader, survey: Survey): void {
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'meta') {
      const meta = reader.readValue();
      survey.saysSymbolicated ||=
        isObject(meta) && (meta.symbolicated === true || meta.presymbolicated === true);
    } else if ((key === 'threads' || key === 'processes') && reader.peek() === Token.OpenArray) {
      for (let more = reader.firstItem(); more; more = reader.nextItem()) {
        if (reader.peek() !== Token.OpenObject) reader.skipValue();
        else (key === 'threads' ? surveyThread : surveyProcess)(reader, survey);
      }
    } else reader.skipValue();
  }
}

function surveyThread(reader: JsonReader, survey: Survey): void {
  const thread: JsonObject = {};
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (THREAD_PARTS.includes(key)) thread[key] = reader.readValue();
    else reader.skipValue();
  }
  const { frameTable, funcTable } = thread;
  const strings = listIn(thread, thread.stringArray ? 'stringArray' : 'stringTable');
  const [names, resources] = [listIn(funcTable, 'name'), listIn(funcTable, 'resource')];
  // An address in no library could never have a name.
  const ofFrames = funcTable
    ? listIn(frameTable, 'func').map((func) =>
        resources[Number(func)] === -1 ? undefined : names[Number(func)],
      )
    : rowsOf(frameTable).map(({ location }) => location);
  survey.hasFuncTable ||= isObject(funcTable);
  survey.frames += ofFrames.length;
  survey.addresses += ofFrames.filter((name) => /^0x[0-9a-f]+$/i.test(String(strings[Number(name)]))).length;
}

const listIn = (table: unknown, key: string): unknown[] => (isObject(table) ? listOf(table[key]) : []);
