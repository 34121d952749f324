// Names are most of a profile's detail, and the profiles of a batch have most of them in common. So a report has one
// table of functions, `functionNames`, and each profile only has indexes into it.
import type { Detail, Highlights } from '../../symbolicator';
import { keysOf, listOf } from './function-keys';
import { pack, unpack } from './pack';
import type { ProfileReport, Report } from './report';
import { worstFirst } from './summary';

/** Of all call trees together, packed: about 600 of Firefox's. */
const MOST_CALLS_BYTES = 40e6;

/** Up to this many profiles, the table is just their lists, as the workers packed them. That costs a short run no time. */
const FEW_PROFILES = 10;

/** Its functions are still packed, or else share their strings with other profiles'. */
type HeldDetail = Omit<Detail, 'functions'> & { functions: string | string[] };

export type ProfileWithDetail = Omit<ProfileReport, 'detail' | 'highlights'> & {
  highlights?: Omit<Highlights, 'detail'> & { detail?: HeldDetail };
};

const unpackKeys = (functions: string | string[]): string[] =>
  typeof functions === 'string' ? keysOf(unpack(functions).toString()) : functions;

const packKeys = (functions: string | string[]): string =>
  typeof functions === 'string' ? functions : pack(listOf(functions));

/** Gives a function that takes each detail as it arrives, so that a large batch holds each name once. */
export function nameSharer(): (detail: HeldDetail | undefined) => void {
  const known = new Map<string, string>();
  let seen = 0;
  return (detail) => {
    if (!detail || ++seen <= FEW_PROFILES) return;
    detail.functions = unpackKeys(detail.functions).map(
      (key) => known.get(key) ?? (known.set(key, key), key),
    );
  };
}

/** The result depends only on the profiles and their order, so merged shards give that of a single run. */
export function storeDetails(given: ProfileWithDetail[]): Pick<Report, 'functionNames' | 'profiles'> {
  const details = given.flatMap(({ highlights }) => highlights?.detail ?? []);
  const isShared = details.length > FEW_PROFILES;
  const ids = new Map<string, number>();
  const idOf = (name: string): number => ids.get(name) ?? ids.set(name, ids.size).size - 1;
  let listed = 0;
  const profiles = given.map((profile): ProfileReport => {
    if (!profile.highlights?.detail) return profile;
    const { detail, ...highlights } = profile.highlights;
    // Each is the difference from the one before, as a little-endian int32.
    const steps = new Int32Array(detail.count).fill(1);
    if (isShared)
      unpackKeys(detail.functions).reduce((last, name, at) => last + (steps[at] = idOf(name) - last), 0);
    else [steps[0], listed] = [listed, listed + detail.count];
    return { ...profile, highlights, detail: { ...detail, functions: pack(new Uint8Array(steps.buffer)) } };
  });
  let room = MOST_CALLS_BYTES;
  for (const { detail } of worstFirst(profiles)) {
    if (detail?.calls && (room -= detail.calls.length) < 0) delete detail.calls;
  }
  const lists = isShared ? [[...ids.keys()]] : details.map(({ functions }) => functions);
  return { ...(lists.length > 0 && { functionNames: lists.map(packKeys) }), profiles };
}

/** Undoes `storeDetails`. Damaged detail costs a profile only its threads' graphs, and is passed to `onDamage`. */
export function loadDetails(
  { functionNames, profiles }: Report,
  onDamage: (profile: ProfileReport) => void,
): ProfileWithDetail[] {
  let names: string[] | undefined;
  return profiles.map((profile) => {
    const { detail, ...rest } = profile;
    // An older profsym merges without the table.
    if (detail?.version !== 1 || functionNames === undefined || !rest.highlights) return rest;
    try {
      const table = (names ??= functionNames.flatMap(unpackKeys));
      const steps = new Int32Array(new Uint8Array(unpack(detail.functions)).buffer);
      let id = 0;
      const functions = Array.from(steps, (step) => table[(id += step)]);
      if (functions.length === detail.count && functions.every(Boolean)) {
        return { ...rest, highlights: { ...rest.highlights, detail: { ...detail, version: 1, functions } } };
      }
    } catch {
      // Said below.
    }
    onDamage(profile);
    return rest;
  });
}
