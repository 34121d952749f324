import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import {
  DEFAULT_THRESHOLDS,
  finding,
  type ProfileResult,
  type Thresholds,
  isGzip,
  jsonPartsOf,
} from '../../../symbolicator';
import { percent } from '../../report/summary';
import type { ServedSymbols } from './served-symbols';

export interface Checked {
  text: Buffer;
  result: ProfileResult;
  /** Whether it holds a name that the input lacks. */
  improved: boolean;
}

/**
 * What can be said of a result whose format is beyond our symbolicator: whether it is a complete profile,
 * and holds the names that the engine was given. A string is the reason to refuse it, as a clause.
 */
export async function checkUnknownFormat(
  files: { input: string; result: string },
  served: ServedSymbols,
  thresholds: Partial<Thresholds> = {},
): Promise<Checked | string> {
  const known = await stringsOfInput(files.input);
  const written = await readResult(files.result);
  if (!written) return 'wrote a result that is cut off or no JSON';
  const { text, profile } = written;
  if (!profile.meta || !Array.isArray(profile.threads)) return 'wrote a result that is no complete profile';

  const strings = stringsIn(profile);
  const held = served.names.filter((name) => name !== undefined && strings.has(name));
  if (held.length === 0) return 'added no symbols';
  const improved = held.some((name) => !known.has(name!));
  return { text, improved, result: resultByAddresses(held.length, served, thresholds) };
}

async function stringsOfInput(file: string): Promise<Set<string>> {
  try {
    return stringsIn(jsonPartsOf(await readWhole(file)).map(parseObject));
  } catch {
    return new Set();
  }
}

async function readResult(
  file: string,
): Promise<{ text: Buffer; profile: Record<string, unknown> } | undefined> {
  try {
    const text = await readWhole(file);
    return { text, profile: parseObject(text) };
  } catch {
    return undefined;
  }
}

/** The engine held all of it as one string too. */
async function readWhole(file: string): Promise<Buffer> {
  const bytes = await readFile(file);
  return isGzip(bytes) ? gunzipSync(bytes) : bytes;
}

const parseObject = (text: Buffer): Record<string, unknown> =>
  Object(JSON.parse(text.toString().trimStart())) as Record<string, unknown>;

/** Without samples to weigh, each address counts the same. */
function resultByAddresses(
  named: number,
  served: ServedSymbols,
  thresholds: Partial<Thresholds>,
): ProfileResult {
  const asked = [...served.libraries.values()].flatMap(({ library, answer }) =>
    answer ? { ...library, ...answer } : [],
  );
  const findings = asked.flatMap(({ debugName, serverFailure }) =>
    serverFailure ? finding('server-failed', `${debugName} got no symbols: ${serverFailure}`) : [],
  );
  const unnamed = 1 - named / served.names.length;
  const partial = unnamed > (thresholds.noSymbol ?? DEFAULT_THRESHOLDS.noSymbol);
  if (partial) {
    const missing = asked.filter(({ status }) => status !== 'resolved').map(({ debugName }) => debugName);
    const message = `${percent(unnamed)} of its addresses got no name in this run. Give --symbols for ${missing.join(', ') || 'its libraries'}.`;
    findings.push(finding('symbols-missing', message));
  }
  const libraries = asked.map(({ debugName, breakpadId, status, lookedIn }) => ({
    debugName,
    breakpadId,
    status,
    share: 0,
    lookedIn,
  }));
  return { status: partial ? 'partial' : 'symbolicated', findings, libraries, written: true };
}

/** Wherever this format keeps them. */
function stringsIn(root: object): Set<string> {
  const strings = new Set<string>();
  const open = [root];
  for (let next = open.pop(); next; next = open.pop()) {
    for (const value of Array.isArray(next) ? next : Object.values(next)) {
      if (typeof value === 'string') strings.add(value);
      else if (value && typeof value === 'object') open.push(value);
    }
  }
  return strings;
}
