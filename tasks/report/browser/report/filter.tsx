import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Row } from '../../page-data';
import { profileName } from '../../summary';
import { number, plural } from '../shared/format';
import { Badge, Table } from '../shared/parts';
import { CostCell, useMore } from './cells';
import { type Found, type Index, loadIndex, search } from './data/search';
import { addressOf, LEVEL_LABELS, type Place } from './place';

/** A word is searched once, and not at each of its letters. */
const PAUSE_MS = 80;
const MOST_NAMES = 5;

let index: Promise<Index> | undefined;

export interface Search {
  /** While `isBusy`, that of the text before. */
  found?: Found;
  failure?: string;
  isBusy: boolean;
  prepare(): void;
}

export function useSearch(rows: Row[], text = ''): Search {
  const query = text.trim().toLowerCase();
  const [result, setResult] = useState<{ query: string; found?: Found; failure?: string }>({ query: '' });
  useEffect(() => {
    if (!query) return setResult({ query });
    let isWanted = true;
    const run = (): unknown =>
      (index ??= loadIndex()).then(
        (loaded) => isWanted && setResult({ query, found: search(loaded, rows, query) }),
        (error: Error) => setResult({ query, failure: error.message }),
      );
    const timer = setTimeout(run, result.query ? PAUSE_MS : 0);
    return () => ((isWanted = false), clearTimeout(timer));
  }, [query]);
  const prepare = (): void => void (index ??= loadIndex()).catch(() => undefined);
  return { ...(query && result), isBusy: query !== '' && query !== result.query, prepare };
}

export const hasTag = ({ level, codes }: Row, tag = ''): boolean => ['', level, ...codes].includes(tag);

/** Its buttons also count the profiles with each verdict and each finding. */
export function Filter({ rows, place, onFocus }: { rows: Row[]; place: Place; onFocus(): void }): VNode {
  const { address, go } = place;
  // Back undoes all that was typed in one go.
  const typedAt = useRef<string>(undefined);
  const codes = [...new Set(rows.flatMap((row) => row.codes))].map((code) => [code, code]);
  const choices = [['', 'All'], ...Object.entries(LEVEL_LABELS), ...codes].map(([tag, label]) => {
    const count = rows.filter((row) => hasTag(row, tag)).length;
    const checked = tag === (address.tag ?? '');
    return (
      (count > 0 || checked) && (
        <label>
          <input type="radio" name="tag" checked={checked} onChange={() => go({ tag })} />
          {label} <b>{number(count)}</b>
        </label>
      )
    );
  });
  return (
    <div id="filter" role="search">
      {rows.length > 1 && (
        <div role="radiogroup" aria-label="Verdict or finding">
          {choices}
        </div>
      )}
      <input
        type="search"
        aria-label="Search"
        placeholder="Search functions, files, libraries and threads ( / )"
        value={address.q ?? ''}
        onFocus={onFocus}
        onBlur={() => (typedAt.current = undefined)}
        onInput={({ currentTarget }) => {
          go({ q: currentTarget.value }, typedAt.current === location.hash);
          typedAt.current = location.hash;
        }}
      />
    </div>
  );
}

/** What the function that was searched for costs in each profile. */
export function CostsInBatch({
  rows,
  found,
  place,
}: {
  rows: Row[];
  found: Found;
  place: Place;
}): VNode | null {
  const [name, ...others] = found.names;
  const [costs, more] = useMore(found.costs, 5, 'profile');
  if (costs.length === 0) return null;
  const widest = costs[0].total / costs[0].whole;
  return (
    <section class="card batch">
      <h2>
        <code class="name">{name}</code>{' '}
        <span class="hint">in each profile, on all threads, without sleep</span>
      </h2>
      <Table label="Cost in each profile" headings={['#Self', '#Total', 'Profile']}>
        {costs.map(({ row, self, total, unit, whole }) => (
          <tr>
            <CostCell value={self} of={{ total: whole, unit }} full={widest} />
            <CostCell value={total} of={{ total: whole, unit }} full={widest} />
            <td>
              <button
                class="plain name"
                onClick={() => place.go({ ...addressOf(rows[row]), tag: '', q: name, zoom: name })}
              >
                {profileName(rows[row])}
              </button>
              {rows[row].level === 'warning' && (
                <>
                  {' '}
                  <Badge tone="warning">{rows[row].codes.join(', ')}</Badge>
                </>
              )}
              {total === 0 && <span class="hint"> only asleep, or in markers or allocations</span>}
            </td>
          </tr>
        ))}
      </Table>
      {more}
      {others.length > 0 && (
        <p class="hint others">
          {plural(others.length, 'other function matches', 'other functions match')}:
          {others.slice(0, MOST_NAMES).map((other) => (
            <button class="link name" onClick={() => place.go({ q: other })}>
              {other}
            </button>
          ))}
          {others.length > MOST_NAMES && '…'}
        </p>
      )}
    </section>
  );
}
