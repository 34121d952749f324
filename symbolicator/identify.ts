import { type Format, FORMATS } from './formats';
import type { Identity } from './interface';
import { type NextChunk, withFileBytes } from './json/file-bytes';
import { JsonReader } from './json/reader';
import { Token } from './json/tokens';
import { isObject } from './model/checks';
import type { JsonObject } from './model/profile';
import { describeUnreadable } from './profile-error';
import { isSimpleperfTrace } from './simpleperf/read';
import { TRACE_VERSION } from './simpleperf/records';

const PROFILE_KEYS = new Set(['libs', 'threads', 'processes']);

const NO_PROFILE = 'it is JSON, but no Gecko or processed profile';
const CHROME_TRACE = 'it is a Chrome trace, which has no addresses to symbolicate';
const PERFHERDER_DATA = 'it is Perfherder data';

export function identify(file: string): Identity {
  const keys = new Set<string>();
  try {
    return withFileBytes(file, (nextChunk, gzip): Identity => {
      const { head, all } = peekAt(nextChunk);
      if (isSimpleperfTrace(head))
        return { kind: 'profile', format: { family: 'simpleperf', version: TRACE_VERSION }, gzip };
      const found = findFormat(new JsonReader(all), keys);
      if (typeof found === 'string') return { kind: 'look-alike', reason: found };
      const refusal = refusalOf(found);
      return refusal
        ? { kind: 'unsupported', format: found, gzip, message: `${file} ${refusal}` }
        : { kind: 'profile', format: found, gzip };
    });
  } catch (error) {
    return {
      kind: 'unreadable',
      message: describeUnreadable(file, error),
      resemblesProfile: hasProfileKey(keys),
    };
  }
}

function peekAt(nextChunk: NextChunk): { head: Uint8Array; all: NextChunk } {
  const unread = [nextChunk()];
  return { head: unread[0] ?? new Uint8Array(), all: () => unread.pop() ?? nextChunk() };
}

function hasProfileKey(keys: Set<string>): boolean {
  return [...PROFILE_KEYS].some((key) => keys.has(key));
}

/** Gives the format, or the reason why this is no profile. Adds the top-level keys that it passes to `keys`. */
function findFormat(reader: JsonReader, keys: Set<string>): Format | string {
  reader.begin();
  if (reader.peek() !== Token.OpenObject) {
    reader.skipValue();
    reader.finish();
    return NO_PROFILE;
  }
  let meta: JsonObject = {};
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'traceEvents') return CHROME_TRACE;
    if (keys.size < 100) keys.add(key);
    if (key === 'meta') {
      const value = reader.readValue();
      if (isObject(value)) meta = value;
    }
    if (meta.symbolicationNotSupported) return 'it says symbolicationNotSupported';
    const { preprocessedProfileVersion, version } = meta;
    if (typeof preprocessedProfileVersion === 'number')
      return { family: 'processed', version: preprocessedProfileVersion };
    // Many kinds of JSON have a `meta.version`.
    if (typeof version === 'number' && hasProfileKey(keys)) return { family: 'gecko', version };
    if (key !== 'meta') reader.skipValue();
  }
  reader.finish();
  return keys.has('suites') && keys.has('framework') ? PERFHERDER_DATA : NO_PROFILE;
}

function refusalOf({ family, version }: Format): string | undefined {
  const { min, max } = family === 'gecko' ? FORMATS.reads.gecko : FORMATS.reads.processed;
  if (Number.isInteger(version) && version >= min && version <= max) return undefined;
  const name = family === 'gecko' ? 'Gecko' : 'processed';
  const wayOut =
    version > max
      ? 'Pin a newer symbolicator (`profsym pins bump symbolicator VERSION`), or pass a profiler-edit.js that knows the format as --engine.'
      : 'Pass a profiler-edit.js as --engine, or load it in the Firefox Profiler and save it again.';
  return `has ${name} format ${version}, and this symbolicator reads ${name} formats ${min} to ${max}. ${wayOut}`;
}
