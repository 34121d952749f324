import type { Row } from '../../page-data';
import { type Level, profileName } from '../../summary';
import type { Address, Go } from '../shared/address';

const IN_THREAD = ['zoom', 'via'] as const;
const IN_PROFILE = ['process', 'pid', 'thread', 'tid', ...IN_THREAD] as const;
const PROFILE = ['profile', 'entry', 'event', 'from', ...IN_PROFILE] as const;

/** The parts of a link into the page. docs/sheriff.md explains each. */
export type Key = (typeof PROFILE)[number] | 'q' | 'tag' | 'view' | 'sleep' | 'sort';

export interface Place {
  address: Address<Key>;
  go: Go<Key>;
}

const without = (keys: readonly Key[]): Address<Key> => Object.fromEntries(keys.map((key) => [key, '']));

export const NO_PROFILE = without(PROFILE);
export const NO_THREAD = without(IN_PROFILE);

export const addressOf = ({ input, entry, event, mergedFrom }: Row): Address<Key> => ({
  ...NO_PROFILE,
  profile: input,
  entry,
  event,
  from: mergedFrom,
});

/** -1 if there is none. A link may come from before a merge, or after it, so `from` only picks among namesakes. */
export function rowAt(rows: Row[], { profile, entry, event, from }: Address<Key>): number {
  const fits = (row: Row): boolean =>
    (row.input === profile || profileName(row) === profile) &&
    (!entry || row.entry === entry) &&
    (!event || row.event === event);
  const exact = rows.findIndex((row) => fits(row) && row.mergedFrom === from);
  return exact < 0 ? rows.findIndex(fits) : exact;
}

export const LEVEL_LABELS: Record<Level, string> = {
  error: 'Failed',
  warning: 'Don’t trust',
  note: 'Note',
  ok: 'Good',
};
