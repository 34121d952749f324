import path from 'node:path';
import { describeUnreadable } from '../errors';
import type { Identity } from '../interface/symbolicator';
import { readHead, unpackHead, withFileBytes } from '../io/file-bytes';
import { isGzip } from '../io/is-gzip';
import { JsonReader } from '../json/reader';
import { Token } from '../json/tokens';
import { isObject } from '../model/checks';
import type { JsonObject } from '../model/profile';
import type { FormatEntry, TextStart } from './format';
import { refusalOf } from './refusal';
import { REGISTRY } from './registry';
import { glimpseText, readTextStart } from './text-start';
import { unreadByHead, unreadByKeys } from './unread-formats';

const JSON_START = /^\uFEFF?\s*([{[]|$)/;

const NO_PROFILE = 'it is JSON, but no Gecko or processed profile';
const PERFHERDER_DATA = 'it is Perfherder data';

interface Match {
  entry: FormatEntry;
  version: number;
}

export function recognises(head: Uint8Array, name: string): boolean {
  const raw = Buffer.from(head);
  return (
    isGzip(raw) ||
    JSON_START.test(raw.toString()) ||
    (matchHead(raw, name) ?? matchText(glimpseText(raw, name))) !== undefined
  );
}

export function identify(file: string, name = path.basename(file)): Identity {
  const keys = new Set<string>();
  try {
    const raw = readHead(file);
    const match =
      matchHead(raw, name) ??
      matchText(readTextStart(file, raw, name)) ??
      withFileBytes(file, (next) => matchJson(new JsonReader(next), keys));
    if (typeof match === 'string') return { kind: 'look-alike', reason: match };
    const { family, result, importer } = match.entry;
    const format = { family, version: match.version };
    const found = { format, gzip: isGzip(raw), result, ...(importer && { importer }) };
    const refusal = refusalOf(match.entry, match.version);
    return refusal
      ? { kind: 'unsupported', ...found, message: `${file} ${refusal}` }
      : { kind: 'profile', ...found };
  } catch (error) {
    const resemblesProfile = REGISTRY.some(({ typicalKeys }) => typicalKeys?.some((key) => keys.has(key)));
    return { kind: 'unreadable', message: describeUnreadable(file, error), resemblesProfile };
  }
}

function firstMatch(versionOf: (entry: FormatEntry) => number | undefined): Match | undefined {
  for (const entry of REGISTRY) {
    const version = versionOf(entry);
    if (version !== undefined) return { entry, version };
  }
  return undefined;
}

function matchHead(raw: Buffer, name: string): Match | string | undefined {
  const head = { name, raw, content: unpackHead(raw) };
  return firstMatch((entry) => entry.matchHead?.(head)) ?? unreadByHead(head);
}

function matchText(text?: TextStart): Match | undefined {
  return text && firstMatch((entry) => entry.matchText?.(text));
}

/** Gives the format, or the reason why this is no profile. Adds the top-level keys that it passes to `keys`. */
function matchJson(reader: JsonReader, keys: Set<string>): Match | string {
  reader.begin();
  if (reader.peek() !== Token.OpenObject) {
    reader.skipValue();
    reader.finish();
    return NO_PROFILE;
  }
  let meta: JsonObject = {};
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (keys.size < 100) keys.add(key);
    if (key === 'meta') {
      const value = reader.readValue();
      if (isObject(value)) meta = value;
    }
    if (meta.symbolicationNotSupported) return 'it says symbolicationNotSupported';
    const match = firstMatch((entry) => entry.matchJson?.({ keys, meta }));
    if (match) return match;
    const unread = unreadByKeys(keys);
    if (unread) return unread;
    if (key !== 'meta') reader.skipValue();
  }
  reader.finish();
  return keys.has('suites') && keys.has('framework') ? PERFHERDER_DATA : NO_PROFILE;
}
