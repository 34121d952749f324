import { messageOf } from '../errors';
import type { LibraryAnswer, MissingFile } from '../interface/symbolicator';
import { isObject } from '../model/checks';
import type { JsonObject } from '../model/profile';
import { garbage, symbolsOfColumns, symbolsOfStack } from './reply-symbols';

const PLACE = 'the symbol server';

/** Checks the reply to a /symbolicate/v5 request whose jobs each ask about one library. Throws if it is no such reply. */
export function parseReply(body: Buffer[], jobs: Uint32Array[]): LibraryAnswer[] {
  const { error, results } = parseObject(Buffer.concat(body));
  // samply reports errors with status 200.
  if (error !== undefined) garbage(`is the error ${JSON.stringify(error).slice(0, 300)}`);
  return jobs.map((addresses, job) => {
    const result: unknown = Array.isArray(results) ? results[job] : undefined;
    return isObject(result) ? answerOf(result, addresses) : garbage('has no results');
  });
}

function parseObject(body: Buffer): JsonObject {
  try {
    const reply: unknown = JSON.parse(new TextDecoder().decode(body));
    if (isObject(reply)) return reply;
    throw new Error('it is no object');
  } catch (error) {
    const start = JSON.stringify(body.toString('utf8', 0, 60));
    return garbage(`is no JSON of the right form (${messageOf(error)}): ${start}`);
  }
}

function answerOf(result: JsonObject, addresses: Uint32Array): LibraryAnswer {
  const { found_modules: found, missing_files: missing, columns, stacks } = result;
  if (!isObject(found)) garbage('has no found_modules');
  if (Object.values(found)[0] !== true) {
    return {
      status: 'missing',
      lookedIn: [{ place: PLACE, status: 'missing', detail: moduleErrors(result) }],
    };
  }
  const answer: LibraryAnswer = {
    status: 'resolved',
    lookedIn: [{ place: PLACE, status: 'resolved' }],
    symbols: isObject(columns)
      ? symbolsOfColumns(columns, addresses)
      : symbolsOfStack(Array.isArray(stacks) && stacks[0], addresses),
  };
  return Array.isArray(missing) ? { ...answer, missingFiles: missing.map(missingFile) } : answer;
}

function missingFile(file: unknown): MissingFile {
  const { suffix, path, build_id: buildId } = isObject(file) ? file : ({} as JsonObject);
  // The suffix becomes a part of a file's name.
  if (typeof suffix !== 'string' || !/^(\.\w+)+$/.test(suffix) || typeof path !== 'string')
    garbage('names a missing file wrongly');
  return { suffix, path, buildId: typeof buildId === 'string' ? buildId : undefined };
}

function moduleErrors({ module_errors: errors }: JsonObject): string | undefined {
  const messages = Object.values(isObject(errors) ? errors : {})
    .flat()
    .flatMap((error) => (isObject(error) && typeof error.message === 'string' ? [error.message] : []));
  return messages.join('; ') || undefined;
}
