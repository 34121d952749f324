import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Row } from '../../page-data';
import { profileName } from '../../summary';
import { percent, plural } from '../shared/format';
import { Badge } from '../shared/parts';
import { hasTag, type Search } from './filter';
import { addressOf, LEVEL_LABELS, NO_PROFILE, type Place, rowAt } from './place';
import { ProfileBody } from './profile';

/** These are drawn first, so a long list shows as soon as a short one. */
const FIRST_SCREEN = 16;

const summaryOf = (row: number): HTMLElement | null => document.querySelector(`#row-${row} > summary`);

interface Props {
  rows: Row[];
  search: Search;
  place: Place;
  arrivals: number;
}

/** One profile is open at a time: the one that the address names, or the only one. */
export function ProfileList({ rows, search: { found, failure, isBusy }, place, arrivals }: Props): VNode {
  const { address, go } = place;
  const linked = rowAt(rows, address);
  const open = rows.length === 1 ? 0 : linked;
  const [most, setMost] = useState(Math.max(0, open) + FIRST_SCREEN);
  // Not useEffect, which gives up on waiting for a frame while a large page loads.
  useLayoutEffect(() => void requestAnimationFrame(() => setTimeout(() => setMost(Infinity), 50)), []);
  // Until a link's search has answered, no profile is known to match.
  const isFirstSearch = useRef(isBusy);
  isFirstSearch.current &&= isBusy;
  const shown = [...rows.keys()].filter(
    (row) => !isFirstSearch.current && hasTag(rows[row], address.tag) && (found?.reasons.has(row) ?? true),
  );

  const last = useRef(-1);
  useKeys(shown, last);
  const isOpenShown = shown.includes(open);
  useLayoutEffect(() => {
    if (linked < 0 || document.activeElement?.closest('#filter')) return;
    summaryOf(open)?.focus({ preventScroll: true });
    summaryOf(open)?.scrollIntoView();
  }, [open, isOpenShown]);
  // A link from here must still name the profile once this report is merged.
  useLayoutEffect(() => {
    const isInside = address.thread ?? address.process ?? address.tid;
    if (open >= 0 && !address.profile && isInside) go({ ...addressOf(rows[open]), ...address }, true);
  });
  // Back may take away what had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) summaryOf(last.current)?.focus({ preventScroll: true });
  }, [arrivals]);

  const status = [
    address.profile && linked < 0 && `This report has no profile ${address.profile}.`,
    linked >= 0 && !isBusy && !isOpenShown && `${address.profile} does not match.`,
    failure && `The search failed: ${failure}.`,
    isBusy
      ? 'Searching…'
      : shown.length < rows.length && `Showing ${shown.length} of ${plural(rows.length, 'profile')}.`,
    found?.partlySearched &&
      `In ${plural(found.partlySearched, 'profile')} from an older report, only the hottest functions can be searched.`,
  ];
  return (
    <>
      <p class="hint status" role="status">
        {status.filter(Boolean).join(' ')}
      </p>
      {shown.slice(0, most).map((index) => (
        <details
          key={index}
          id={`row-${index}`}
          class="card profile"
          open={index === open}
          onFocusIn={() => (last.current = index)}
        >
          <summary
            onClick={(event) => (
              event.preventDefault(),
              go(index === open ? NO_PROFILE : addressOf(rows[index]))
            )}
          >
            <Heading row={rows[index]} reasons={found?.reasons.get(index)} />
          </summary>
          {index === open && (
            <ProfileBody index={index} row={rows[index]} query={found?.query ?? ''} place={place} />
          )}
        </details>
      ))}
    </>
  );
}

function Heading({ row, reasons = [] }: { row: Row; reasons?: string[] }): VNode {
  return (
    <>
      <Badge tone={row.level}>{LEVEL_LABELS[row.level]}</Badge>
      <span class="title">
        <b class="name">
          {profileName(row)}
          {row.mergedFrom && ` (${row.mergedFrom})`}
        </b>
        <span>{row.verdict}</span>
        {reasons.length > 0 && <span class="reasons">Has the {reasons.join('; ')}</span>}
      </span>
      {row.named !== undefined && (
        <span class="figures">
          <span>{plural(row.samples!, 'sample')}</span> <span>{percent(row.named)} named</span>
        </span>
      )}
    </>
  );
}

/** `j` and `k` go on from the row that last had the focus, even if a filter has since hidden it. */
function useKeys(shown: number[], last: { current: number }): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey, altKey } = event;
      const target = event.target as Element;
      const search = document.querySelector<HTMLElement>('[type=search]');
      const onRow = target.matches('.profile > summary');
      const focus = (row = last.current): void => summaryOf(shown.includes(row) ? row : shown[0])?.focus();
      if (ctrlKey || metaKey || altKey || (target === search && key !== 'Enter')) return;
      if (target === search) focus(shown[0]);
      else if (key === '/') search?.focus();
      else if (key === 'j' || (onRow && key === 'ArrowDown')) focus(shown.find((row) => row > last.current));
      else if (key === 'k' || (onRow && key === 'ArrowUp'))
        focus(shown.findLast((row) => row < last.current));
      else return;
      event.preventDefault();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
}
