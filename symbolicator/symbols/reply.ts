import { ProfileError } from '../errors';
import type { LibraryAnswer, MissingFile, Symbols } from '../interface/symbolicator';
import { JsonReader } from '../json/reader';
import { Token } from '../json/tokens';
import { isObject } from '../model/checks';
import type { JsonObject } from '../model/profile';
import { garbage, ReplyFrames } from './reply-frames';

const PLACE = 'the symbol server';

/** Checks the reply to a /symbolicate/v5 request whose jobs each ask about one library. Throws if it is no such reply. */
export function parseReply(body: Buffer[], jobs: Uint32Array[]): LibraryAnswer[] {
  const results = resultsOf(body, jobs);
  return jobs.map((addresses, job) => answerOf(results[job] ?? garbage('has no results'), addresses));
}

function answerOf({ members, symbols }: Result, addresses: Uint32Array): LibraryAnswer {
  if (!isObject(members.found_modules)) garbage('has no found_modules');
  if (Object.values(members.found_modules)[0] !== true) {
    return {
      status: 'missing',
      lookedIn: [{ place: PLACE, status: 'missing', detail: moduleErrors(members) }],
    };
  }
  if (symbols?.functionStart.length !== addresses.length) garbage('does not have one frame for each address');
  const answer: LibraryAnswer = {
    status: 'resolved',
    lookedIn: [{ place: PLACE, status: 'resolved' }],
    symbols,
  };
  const { missing_files: missing } = members;
  return Array.isArray(missing) ? { ...answer, missingFiles: missing.map(missingFile) } : answer;
}

function missingFile(file: unknown): MissingFile {
  const { suffix, path, build_id: buildId } = isObject(file) ? file : ({} as JsonObject);
  // The suffix becomes a part of a file's name.
  if (typeof suffix !== 'string' || !/^(\.\w+)+$/.test(suffix) || typeof path !== 'string')
    garbage('names a missing file wrongly');
  return { suffix, path, buildId: typeof buildId === 'string' ? buildId : undefined };
}

interface Result {
  members: JsonObject;
  symbols?: Symbols;
}

function resultsOf(body: Buffer[], jobs: Uint32Array[]): Result[] {
  const reader = JsonReader.of(body);
  let results: Result[] = [];
  try {
    reader.begin();
    for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
      // samply reports errors with status 200.
      if (key === 'error') garbage(`is the error ${JSON.stringify(reader.readValue()).slice(0, 300)}`);
      else if (key === 'results')
        results = readItems(reader, jobs.length, (job) => readResult(reader, jobs[job]));
      else reader.skipValue();
    }
    reader.finish();
  } catch (error) {
    if (!(error instanceof ProfileError)) throw error;
    const start = Buffer.concat(body).toString('utf8', 0, 60);
    garbage(`is no JSON of the right form (${error.message}): ${JSON.stringify(start)}`);
  }
  return results;
}

function readResult(reader: JsonReader, addresses: Uint32Array): Result {
  const result: Result = { members: {} };
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'stacks')
      [result.symbols] = readItems(reader, 1, () => new ReplyFrames(reader).read(addresses));
    else result.members[key] = reader.readValue();
  }
  return result;
}

/** Reads no more items than were asked for. */
function readItems<Item>(reader: JsonReader, count: number, read: (index: number) => Item): Item[] {
  const items: Item[] = [];
  if (reader.peek() !== Token.OpenArray) {
    reader.skipValue();
    return items;
  }
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    if (items.length < count) items.push(read(items.length));
    else reader.skipValue();
  }
  return items;
}

function moduleErrors({ module_errors: errors }: JsonObject): string | undefined {
  const messages = Object.values(isObject(errors) ? errors : {})
    .flat()
    .flatMap((error) => (isObject(error) && typeof error.message === 'string' ? [error.message] : []));
  return messages.join('; ') || undefined;
}
