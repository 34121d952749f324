import { createHash } from 'node:crypto';
import type { Report } from '../report';
import { describeGaps, headline, type Level, levelOf, profileName, worstFirst } from '../summary';
import { filterForm } from './filter';
import { packFlames } from './flame';
import { commonLibrariesSection } from './libraries';
import { html, Markup, scriptJson } from './markup';
import { badge, LEVEL_LABELS, leftOut, number, table } from './parts';
import { profileCard } from './profile';
import { pageScript } from './script';
import { STYLE } from './style';

const MOST_SKIPPED = 200;

/** The whole report as one page. All but the flame graphs and the filter work without its script. */
export function renderPage(report: Report): string {
  const profiles = worstFirst(report.profiles);
  const script = pageScript();
  // The page can fetch nothing, and can run no script but its own.
  const digest = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'`;
  const flames = packFlames(profiles.map(({ highlights }) => highlights?.flame ?? []));
  // prettier-ignore
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>profsym: ${headline(report)}</title>
      <link rel="icon" href="data:,">
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      ${header(report)}
      <main>
        ${commonLibrariesSection(profiles)}
        ${profiles.length > 1 && filterForm(profiles)}
        ${profiles.map((profile, index) => profileCard(report, profile, index))}
        <p id="shown" class="hint" role="status"></p>
        ${skippedSection(report)}
        ${toolchainSection(report)}
      </main>
      <script type="application/json" id="flames">${scriptJson(flames)}</script>
      <script>${new Markup(script)}</script>
    </body>
    </html>`.text;
}

function countLevels({ profiles }: Report): [Level, number][] {
  const levels = Object.keys(LEVEL_LABELS) as Level[];
  return levels
    .map((level): [Level, number] => [level, profiles.filter((profile) => levelOf(profile) === level).length])
    .filter(([, count]) => count > 0);
}

function header(report: Report): Markup {
  const { shard } = report;
  const parts = countLevels(report).map(
    ([level, count]) => html`<i class="${level}" style="flex:${count}"></i>`,
  );
  return html`<header>
    <p class="hint">profsym report${shard && `, shard ${shard.index} of ${shard.count}`}</p>
    <h1>${headline(report)}</h1>
    <div class="meter" aria-hidden="true">${parts}</div>
    ${describeGaps(report).map((gap) => html`<p class="finding error">${gap}</p>`)}
  </header>`;
}

function skippedSection({ skipped }: Report): Markup | false {
  if (skipped.length === 0) return false;
  const rows = skipped.slice(0, MOST_SKIPPED).map(
    (file) =>
      html`<tr>
        <td><code>${profileName(file)}</code></td>
        <td>${file.reason}</td>
      </tr>`,
  );
  return html`<details class="aside">
    <summary>Skipped files (${number(skipped.length)})</summary>
    ${table('Skipped files', ['File', 'Why'], rows)} ${leftOut(skipped.length - rows.length, 'file')}
  </details>`;
}

function toolchainSection({ toolchain }: Report): Markup | false {
  const rows = Object.entries(toolchain).map(
    ([name, { version, digest, origin, pinned }]) =>
      html`<tr>
        <td>${name}</td>
        <td>${version}</td>
        <td>${origin}</td>
        <td>${pinned ? badge('ok', 'pinned') : badge('note', 'not pinned')}</td>
        <td><small>${digest ?? ''}</small></td>
      </tr>`,
  );
  if (rows.length === 0) return false;
  return html`<section class="card toolchain">
    <h2>Toolchain</h2>
    ${table('Toolchain', ['Tool', 'Version', 'Origin', 'Pin', 'Digest'], rows)}
  </section>`;
}
