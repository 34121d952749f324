import type { ThreadQuality } from '../../../symbolicator';
import type { ProfileReport } from '../report';
import { levelOf, percent } from '../summary';
import { html, type Markup } from './markup';
import { badge, leftOut, number, shareCell, table } from './parts';

/** Threads with a warning come first, then the busiest. */
export function threadsSection({ quality, highlights }: ProfileReport, mostRows: number): Markup | false {
  if (!quality?.threads.length) return false;
  const busy = new Map(highlights?.threads.map(({ pid, tid, share }) => [`${pid}/${tid}`, share]));
  // Only the busiest are listed. The rest did nothing if those did it all.
  const ofTheRest = [...busy.values()].reduce((sum, share) => sum + share, 0) > 0.999 ? 0 : undefined;
  const ranked = quality.threads
    .map((thread) => ({
      thread,
      work: busy.get(`${thread.pid}/${thread.tid}`) ?? ofTheRest,
      warns: levelOf(thread) === 'warning',
    }))
    .sort(
      (a, b) => +b.warns - +a.warns || (b.work ?? 0) - (a.work ?? 0) || b.thread.samples - a.thread.samples,
    );
  const rows = ranked.slice(0, mostRows).map(({ thread, work }) => threadRow(thread, work));
  const work = highlights?.weighting === 'cpu' ? '#CPU time' : '#Share';
  const headings = ['Thread', work, '#Samples', '#No symbol', '#Unnamed leaf', '#Broken stack', 'Verdict'];
  return html`<h3>Threads <span class="hint">${number(ranked.length)}</span></h3>
    ${table('Threads', headings, rows, 'threads')} ${leftOut(ranked.length - rows.length, 'thread')}`;
}

function threadRow(thread: ThreadQuality, work: number | undefined): Markup {
  const { name, processName, tid, samples, shares, findings } = thread;
  const measured = [shares.noSymbol, shares.unresolvedLeaf, shares.brokenStack].map(
    (share) => html`<td class="num">${percent(share)}</td>`,
  );
  const verdicts = findings.map(
    ({ severity, code, message }) => html`<span class="badge ${severity}" title="${message}">${code}</span> `,
  );
  return html`<tr>
    <td>
      <span class="name">${name}</span>
      <span class="hint">${processName && processName !== name && `${processName}, `}${tid}</span>
    </td>
    ${shareCell(work)}
    <td class="num">${number(samples)}</td>
    ${measured}
    <td>${findings.length > 0 ? verdicts : badge('ok')}</td>
  </tr>`;
}
