import { firstFew } from '../../../base';
import type { LibraryResult } from '../../../symbolicator';
import { profilerLink } from '../../report/links';
import { describeNoProfiles } from '../../report/no-profiles';
import type { ProfileReport, Report } from '../../report/report';
import {
  headline,
  type Level,
  levelOf,
  librariesToFix,
  percent,
  profileName,
  resolvedShare,
  verdict,
  worstFirst,
} from '../../report/summary';
import { asManyAsFit, code, link, paragraph, prose, tableRow } from './markup';

/** GitHub drops a step's whole summary if it is larger. */
export const MAX_SUMMARY_BYTES = 1024 * 1024;
const MAX_LIBRARIES = 5;

const ICONS: Record<Level, string> = { error: '❌', warning: '⚠️', note: 'ℹ️', ok: '✅' };
const COLUMNS = ['Profile', 'Verdict', 'Hottest function', 'Resolved', 'Libraries to fix'];

/** Where the step uploaded the report's page, and the results. */
export interface Links {
  page?: string;
  results?: string;
}

/** A row for each profile, worst first, as many as fit. */
export function jobSummary(report: Report, links: Links = {}, maxBytes = MAX_SUMMARY_BYTES): string {
  const shard = report.shard ? ` (shard ${report.shard.index} of ${report.shard.count})` : '';
  const title =
    `<h3>profsym${shard}: ${prose(headline(report))}</h3>\n\n` +
    paragraph(
      links.page && link(links.page, '<b>Open the report.</b>'),
      links.results && link(links.results, 'Download the profiles.'),
    );
  const tools = describeTools(report);
  if (report.profiles.length === 0) return title + paragraph(prose(describeNoProfiles(report) ?? '')) + tools;

  const head = `<table>\n${tableRow(COLUMNS, 'th')}`;
  const foot = (left: number): string =>
    `</table>\n\n${paragraph(left > 0 && `${left} more did not fit here. The report has them all.`)}`;
  const room = maxBytes - Buffer.byteLength(title + head + foot(report.profiles.length) + tools);
  const rows = asManyAsFit(worstFirst(report.profiles), (profile) => row(report, profile), room);
  return title + head + rows.join('') + foot(report.profiles.length - rows.length) + tools;
}

function row(report: Report, profile: ProfileReport): string {
  const share = resolvedShare(profile);
  // Libraries have a column of their own, where their names are set as code.
  const sentence = verdict({ ...profile, libraries: [] });
  // Nameless code is no function, and the verdict speaks of it.
  const hottest = profile.highlights?.hottest.find(({ kind }) => kind !== 'unresolved');
  return tableRow([
    link(profilerLink(report, profile), code(profileName(profile))),
    `${ICONS[levelOf(profile)]} ${prose(sentence)}<br><sub>${profile.status}</sub>${findings(profile)}`,
    hottest ? `${code(hottest.name)} ${prose(percent(hottest.share))}` : '',
    share === undefined ? '' : prose(percent(share)),
    libraries(librariesToFix(profile)),
  ]);
}

function findings({ findings }: ProfileReport): string {
  return findings
    .map((finding) => `<details><summary>${finding.code}</summary>${code(finding.message)}</details>`)
    .join('');
}

function libraries(all: LibraryResult[]): string {
  const describe = ({ debugName, status, share }: LibraryResult): string =>
    `${code(debugName)} ${status}, ${prose(percent(share))} of samples`;
  return firstFew(all.map(describe), MAX_LIBRARIES).join('<br>');
}

function describeTools({ toolchain }: Report): string {
  const tools = Object.entries(toolchain).map(
    ([name, { version, origin, pinned }]) =>
      `${name} ${version} (${origin}, ${pinned ? 'pinned' : 'not pinned'})`,
  );
  return paragraph(tools.length > 0 && `<sub>${prose(tools.join('; '))}</sub>`);
}
