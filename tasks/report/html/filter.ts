import { type FindingCode, SEVERITIES } from '../../../symbolicator';
import type { ProfileReport } from '../report';
import { levelOf } from '../summary';
import { html, type Markup } from './markup';
import { LEVEL_LABELS, number } from './parts';

/** What the filter's buttons can pick a profile by: its verdict, and each of its findings. */
export function tagsOf(profile: ProfileReport): string[] {
  return [levelOf(profile), ...profile.findings.map(({ code }) => code)];
}

/** Its buttons also count the profiles with each verdict and each fault. The page's script unhides it. */
export function filterForm(profiles: ProfileReport[]): Markup {
  const tags = profiles.map(tagsOf);
  const choice = (tag: string, label: string, tone = ''): Markup | false => {
    const count = tags.filter((own) => tag === '' || own.includes(tag)).length;
    if (count === 0) return false;
    return html`<label class="${tone}">
      <input type="radio" name="tag" value="${tag}" ${tag === '' && 'checked'} /> ${label}
      <b>${number(count)}</b>
    </label>`;
  };
  const codes = Object.keys(SEVERITIES) as FindingCode[];
  return html`<form id="filter" role="search" hidden>
    <div role="radiogroup" aria-label="Verdict or finding">
      ${choice('', 'All')} ${Object.entries(LEVEL_LABELS).map(([level, label]) => choice(level, label))}
      ${codes.map((code) => choice(code, code, `code ${SEVERITIES[code]}`))}
    </div>
    <input
      type="search"
      name="words"
      aria-label="Filter the profiles"
      placeholder="Filter by file, library, thread or hot function ( / )"
    />
  </form>`;
}
