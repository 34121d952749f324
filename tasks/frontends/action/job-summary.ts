import { type LibraryResult, plainText } from '../../../symbolicator';
import { profilerLink } from '../../report/links';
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

/** GitHub drops a step's whole summary if it is larger. */
export const MAX_SUMMARY_BYTES = 1024 * 1024;
const MAX_LIBRARIES = 5;
const MAX_TEXT = 1000;

const ICONS: Record<Level, string> = { error: '❌', warning: '⚠️', note: 'ℹ️', ok: '✅' };
const COLUMNS = ['Profile', 'Verdict', 'Resolved', 'Libraries to fix'];

/** The job summary: a row for each profile, worst first, as many as fit. */
export function jobSummary(report: Report): string {
  const shard = report.shard ? ` (shard ${report.shard.index} of ${report.shard.count})` : '';
  const title = `### profsym${shard}: ${headline(report)}\n\n`;
  const tools = `${describeTools(report)}\n`;
  if (report.profiles.length === 0) return title + tools;

  // One HTML block with no empty line in it, so that nothing in a cell is read as Markdown.
  const head = `<table>\n<tr>${COLUMNS.map((name) => `<th>${name}</th>`).join('')}</tr>\n`;
  const foot = (left: number): string =>
    `</table>\n\n${left > 0 ? `${left} more did not fit here. The report has them all.\n\n` : ''}`;
  let room = MAX_SUMMARY_BYTES - Buffer.byteLength(title + head + foot(report.profiles.length) + tools);
  const rows = [];
  for (const profile of worstFirst(report.profiles)) {
    const text = row(report, profile);
    if ((room -= Buffer.byteLength(text)) < 0) break;
    rows.push(text);
  }
  return title + head + rows.join('') + foot(report.profiles.length - rows.length) + tools;
}

function row(report: Report, profile: ProfileReport): string {
  const link = profilerLink(report, profile);
  const name = code(profileName(profile));
  const share = resolvedShare(profile);
  // Libraries have a column of their own, where their names are set as code.
  const sentence = verdict({ ...profile, libraries: [] });
  const cells = [
    link ? `<a href="${escape(link)}">${name}</a>` : name,
    `${ICONS[levelOf(profile)]} ${prose(sentence)}<br><sub>${profile.status}</sub>${findings(profile)}`,
    share === undefined ? '' : text(percent(share)),
    libraries(librariesToFix(profile)),
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>\n`;
}

function findings({ findings }: ProfileReport): string {
  return findings
    .map((finding) => `<details><summary>${finding.code}</summary>${code(finding.message)}</details>`)
    .join('');
}

function libraries(all: LibraryResult[]): string {
  const shown = all
    .slice(0, MAX_LIBRARIES)
    .map(
      ({ debugName, status, share }) => `${code(debugName)} ${status}, ${text(percent(share))} of samples`,
    );
  return [...shown, ...(all.length > shown.length ? [`and ${all.length - shown.length} more`] : [])].join(
    '<br>',
  );
}

function describeTools({ toolchain }: Report): string {
  const tools = Object.entries(toolchain).map(
    ([name, { version, origin, pinned }]) =>
      `${name} ${version} (${origin}, ${pinned ? 'pinned' : 'not pinned'})`,
  );
  return tools.length > 0 ? `<p><sub>${text(tools.join('; '))}</sub></p>` : '';
}

/** Outside `code`, GitHub would turn addresses, @names and :emoji: into links and pictures. */
function code(untrusted: string): string {
  return `<code>${text(untrusted)}</code>`;
}

/** A verdict may name a thread. */
function prose(sentence: string): string {
  return /[@:#]\S|www\./.test(sentence) ? code(sentence) : text(sentence);
}

function text(untrusted: string): string {
  return escape(plainText(untrusted.length > MAX_TEXT ? `${untrusted.slice(0, MAX_TEXT)}…` : untrusted));
}

function escape(value: string): string {
  const names: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  return value.replace(
    /[&<>"`|[\]*\\$]/g,
    (character) => names[character] ?? `&#${character.charCodeAt(0)};`,
  );
}
