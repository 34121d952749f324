import { resultUrl } from '../links';
import type { ProfileReport, Report } from '../report';
import { headline, percent, profileName, verdict } from '../summary';
import { html, type Markup } from './markup';

/** What the page shows where scripts are off, as on some CI servers. */
export function plainList(report: Report, gaps: string[], profiles: ProfileReport[]): Markup {
  const cards = profiles.map((profile) => {
    const url = resultUrl(report, profile);
    const hot = profile.highlights?.hottest[0];
    const place = hot?.file && ` (${hot.file}${hot.line ? `:${hot.line}` : ''})`;
    return html`<section class="card">
      <h2 class="name">${profileName(profile)}${profile.mergedFrom && ` (${profile.mergedFrom})`}</h2>
      <p>${verdict(profile)} ${url && html`<a href="${url}" rel="noreferrer">Download</a>`}</p>
      ${profile.findings.map(({ severity, message }) => html`<p class="finding ${severity}">${message}</p>`)}
      ${hot && html`<p>Hottest: <code>${hot.name}</code>${place}, ${percent(hot.share)}</p>`}
    </section>`;
  });
  return html`<h1>${headline(report)}</h1>
    <p>Scripts are off here, so this is only the verdicts. Download the page to see threads and functions.</p>
    ${gaps.map((gap) => html`<p class="finding error">${gap}</p>`)} ${cards}`;
}
