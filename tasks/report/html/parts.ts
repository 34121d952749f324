// Small pieces that several sections of the page use.
import { type Level, percent } from '../summary';
import { html, Markup } from './markup';

export const LEVEL_LABELS: Record<Level, string> = {
  error: 'Failed',
  warning: 'Don’t trust',
  note: 'Note',
  ok: 'Good',
};

export function badge(level: Level, label = LEVEL_LABELS[level]): Markup {
  return html`<span class="badge ${level}">${label}</span>`;
}

/** Without Intl, whose start would cost every run 10 ms. */
export function number(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** A table cell with a share, and behind it a bar that the share `full` would fill. */
export function shareCell(share: number | undefined, full = 1): Markup {
  if (share === undefined) return html`<td class="num"></td>`;
  return html`<td class="num bar" style="--share:${Math.round((share / full) * 100)}%">
    ${percent(share)}
  </td>`;
}

/** A heading that starts with `#` stands over numbers. The table scrolls by itself on a narrow screen. */
export function table(label: string, headings: string[], rows: Markup[], kind = ''): Markup {
  const cells = headings.map((heading) =>
    heading.startsWith('#') ? html`<th class="num">${heading.slice(1)}</th>` : html`<th>${heading}</th>`,
  );
  // Each space between cells would be a node, and they would be half of a large page.
  const body = html`${rows}`.text.replace(/ ?(<\/?t[rd]\b[^>]*>) ?/g, '$1');
  // prettier-ignore
  return html`<div class="scroll ${kind}"><table aria-label="${label}">
    <thead><tr>${cells}</tr></thead><tbody>${new Markup(body)}</tbody></table></div>`;
}

export function leftOut(count: number, one: string, many = `${one}s`): Markup | false {
  return (
    count > 0 &&
    html`<p class="hint">The JSON report has ${plural(count, `more ${one}`, `more ${many}`)}.</p>`
  );
}
