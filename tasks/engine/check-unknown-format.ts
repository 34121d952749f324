import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { DEFAULT_THRESHOLDS, finding, type ProfileResult, type Thresholds } from '../../symbolicator';
import { isGzip } from '../discover/classify';
import { percent } from '../report/summary';
import type { ServedSymbols } from './served-symbols';

/**
 * What can be said of a result whose format is beyond our symbolicator: whether it is a complete profile,
 * and holds the names that the engine was given. A string is the reason to refuse it, as a clause.
 */
export async function checkUnknownFormat(
  file: string,
  served: ServedSymbols,
  thresholds: Partial<Thresholds> = {},
): Promise<{ text: Buffer; result: ProfileResult } | string> {
  let text: Buffer;
  let profile: { meta?: unknown; threads?: unknown };
  try {
    const bytes = await readFile(file);
    text = isGzip(bytes) ? gunzipSync(bytes) : bytes;
    // The engine held all of it as one string too.
    profile = JSON.parse(text.toString()) as typeof profile;
  } catch {
    return 'wrote a result that is cut off or no JSON';
  }
  if (!profile.meta || !Array.isArray(profile.threads)) return 'wrote a result that is no complete profile';

  const strings = stringsIn(profile);
  const named = served.names.filter((name) => name !== undefined && strings.has(name)).length;
  if (named === 0) return 'added no symbols';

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
    const message = `${percent(unnamed)} of its addresses have no name. Give --symbols for ${missing.join(', ') || 'its libraries'}.`;
    findings.push(finding('symbols-missing', message));
  }
  const libraries = asked.map(({ debugName, breakpadId, status, lookedIn }) => ({
    debugName,
    breakpadId,
    status,
    share: 0,
    lookedIn,
  }));
  return {
    text,
    result: { status: partial ? 'partial' : 'symbolicated', findings, libraries, written: true },
  };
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
