import { DEFAULT_THRESHOLDS, type Finding, type FindingCode, type Shares } from '../../../symbolicator';
import type { ProfileReport } from '../report';
import { percent } from '../summary';
import { html, type Markup } from './markup';

/** A line a sentence, with the first in bold: it says what is wrong, and the last says what to do. */
export function findingNote({ severity, code, message }: Finding): Markup {
  const [first, ...rest] = message.split(/(?<=\. )/).map(keepFlagsWhole);
  return html`<p class="finding ${severity}">
    <code>${code}</code> <b>${first}</b>${rest.map((sentence) => html`<span>${sentence}</span>`)}
  </p>`;
}

/** A browser would break `--symbols` after its dashes. */
function keepFlagsWhole(sentence: string): (Markup | string)[] {
  return sentence
    .split(/(?<= )(--?[a-zA-Z][\w-]{0,24})/)
    .map((part, index) => (index % 2 ? html`<kbd>${part}</kbd>` : part));
}

/** A tile that is not `always` there is left out at 0%. */
const TILES: Record<keyof Shares, { label: string; raises?: FindingCode; always?: true }> = {
  noSymbol: { label: 'no symbol at any depth', raises: 'symbols-missing', always: true },
  unresolvedLeaf: { label: 'unnamed leaf', raises: 'symbols-missing', always: true },
  unresolvedProgram: { label: 'unnamed program code', raises: 'symbols-missing' },
  unresolvedSystem: { label: 'unnamed system code', raises: 'symbols-missing' },
  brokenStack: { label: 'broken stack', raises: 'unwind-failed', always: true },
  jsFramesMissing: { label: 'async resumed without JS', raises: 'js-frames-missing' },
  asleep: { label: 'asleep' },
};

/** The measured shares. Those behind a finding have its colour, and a limit that the job changed is shown. */
export function shareTiles({ quality, findings }: ProfileReport): Markup | false {
  if (!quality?.samples) return false;
  const [limits, defaults]: Partial<Shares>[] = [quality.thresholds, DEFAULT_THRESHOLDS];
  const tiles = (Object.keys(TILES) as (keyof Shares)[]).map((name) => {
    const { label, raises, always } = TILES[name];
    const share = quality.shares[name];
    const limit = limits[name] ?? 1;
    const isOwnLimit = limits[name] !== defaults[name];
    const raised = share > limit && findings.find(({ code }) => code === raises)?.severity;
    return (
      (always || share > 0 || isOwnLimit) &&
      html`<li class="${raised}">
        <b>${percent(share)}</b> ${label}${isOwnLimit && ` (this job’s limit: ${percent(limit)})`}
      </li>`
    );
  });
  return html`<h3>Samples</h3>
    <ul class="tiles">
      ${tiles}
    </ul>`;
}
