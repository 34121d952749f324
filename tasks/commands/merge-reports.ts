import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { type Context, errorText, privacyOf, PUBLIC, statOf, UsageError } from '../../base';
import { fetchTaskReport } from '../ci/task-files';
import { joinReports, type Part } from '../report/join';
import { readReport } from '../report/read';
import type { Report } from '../report/report';
import { profileName } from '../report/summary';
import { writeReport } from '../report/write';
import { checkReport, reportFileFor } from './validate-options';

const DEFAULT_NAME = /^profsym-report.*\.json$/;

/** Joins the reports in `paths` and writes `target`. A report that can't be read is named in the result. */
export async function mergeReports(paths: string[], given: string, context: Context): Promise<Report> {
  const { log, signal } = context;
  checkReport(given);
  const target = path.resolve(reportFileFor(given));
  let privacy = PUBLIC;
  const parts: Part[] = [];
  const unread: NonNullable<Report['unreadReports']> = [];
  for (const file of await listReports(paths)) {
    signal.throwIfAborted();
    const fetched = await fetchTaskReport(file, context);
    const report =
      fetched ?? (isFolder(file) ? 'no profsym-report*.json is in this folder' : await readReport(file));
    if (typeof report === 'string') unread.push({ file, reason: report });
    else {
      parts.push({ file, report });
      if (!fetched) privacy &= privacyOf(await stat(file));
    }
  }
  if (parts.length === 0) {
    const reasons = unread.map(({ file, reason }) => `${file}: ${reason}.`).join(' ');
    throw new UsageError(
      `There is nothing to merge. ${reasons} Name the JSON reports that \`profsym run\` wrote.`,
    );
  }

  const merged = joinReports(withoutStaleResults(parts, target), log);
  if (unread.length > 0) merged.unreadReports = [...(merged.unreadReports ?? []), ...unread];
  const resultDirs = [...new Set(parts.map(({ file }) => path.dirname(file)))];
  await writeReport(merged, target, privacy, resultDirs).catch((error: unknown) => {
    throw new UsageError(
      `Can't write the report ${target}: ${errorText(error)}. Give --report another path.`,
    );
  });
  return merged;
}

/** Each file once. A folder stands for the reports below it, or for itself if it has none. */
async function listReports(paths: string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const given of paths) {
    const below = isFolder(given) ? await readdir(given, { recursive: true }) : [];
    const reports = below.filter((name) => DEFAULT_NAME.test(path.basename(name))).sort();
    for (const file of reports.length > 0 ? reports.map((name) => path.join(given, name)) : [given]) {
      files.set(path.resolve(file), file);
    }
  }
  return [...files.values()];
}

const isFolder = (file: string): boolean => statOf(file)?.isDirectory() ?? false;

/** On a second merge a pattern also matches the first one's result, which then adds only what no other has. */
function withoutStaleResults(parts: Part[], target: string): Part[] {
  const earlier = parts.find(({ file, report }) => !report.shard && path.resolve(file) === target);
  if (!earlier) return parts;
  const others = parts.filter((part) => part !== earlier);
  const fresh = new Set(others.flatMap(({ report }) => report.profiles.map(profileName)));
  const { unreadReports, ...report } = earlier.report;
  report.profiles = report.profiles.filter((profile) => !fresh.has(profileName(profile)));
  return [...others, { file: earlier.file, report }];
}
