import type { FrameKind, Highlights, HotCode, HotFunction } from '../../../symbolicator';
import { sourceUrl } from '../links';
import { percent } from '../summary';
import { html, type Markup } from './markup';
import { badge, shareCell, table } from './parts';

/** The path in a name such as `git:github.com/OWNER/REPO:PATH:REV`, which the Profiler fetches by. */
const PATH_AT_REVISION = /^(?:git|hg):[^:]+:(.+):[^:]*$|^(?:s3|cargo):[^:]+:(?:[^:]+:)?([^:]+):?$/;

function sourceCell({ file, line }: HotCode, library = ''): Markup {
  if (!file) return html`<td class="source">${library}</td>`;
  const [, inRepository, inArchive] = PATH_AT_REVISION.exec(file) ?? [];
  const name = (inRepository ?? inArchive ?? file).split(/[\\/]/).at(-1) || file;
  const place = line ? `${name}:${line}` : name;
  const url = sourceUrl(file, line);
  const link = url ? html`<a href="${url}" target="_blank" rel="noreferrer">${place}</a>` : place;
  return html`<td class="source" title="${file}">${link}${library && ` in ${library}`}</td>`;
}

/** A name gets one line, so a long one needs a tooltip. */
function nameCell(name: string, kind: FrameKind): Markup {
  const title = name.length > 40 && html`title="${name}"`;
  return html`<td ${title}><code class="name ${kind}">${name}</code></td>`;
}

function functionRows(hot: HotFunction, widest: number): Markup[] {
  // Firefox's stacks have a junk root outside any library, so the total of such code would mean nothing.
  const own = html`<tr>
    ${shareCell(hot.share, widest)}
    <td class="num">${(hot.kind !== 'unresolved' || hot.library !== undefined) && percent(hot.total)}</td>
    ${nameCell(hot.name, hot.kind)} ${sourceCell(hot, hot.kind === 'unresolved' ? '' : hot.library)}
  </tr>`;
  const inlined = hot.inlined.map(
    (code) =>
      html`<tr class="inlined" style="--depth:${code.depth}">
        ${shareCell(code.share, widest)}
        <td></td>
        ${nameCell(code.name, 'inline')} ${sourceCell(code)}
      </tr>`,
  );
  return [own, ...inlined];
}

export function hottestSection({ hottest, weighting }: Highlights, hasBrokenStacks: boolean): Markup | false {
  if (hottest.length === 0) return false;
  const rows = hottest.flatMap((hot) => functionRows(hot, hottest[0].share));
  return html`<h3>
      Hottest functions
      <span class="hint">by ${weighting === 'cpu' ? 'CPU time' : 'samples'}, on all threads</span>
      ${hasBrokenStacks && badge('warning', 'Totals can’t be trusted')}
    </h3>
    ${table('Hottest functions', ['#Self', '#Total', 'Function', 'Hottest line'], rows, 'hottest')}`;
}
