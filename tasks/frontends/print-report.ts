import path from 'node:path';
import { listSome, type Log } from '../../base';
import { type Finding, plainText } from '../../symbolicator';
import type { RunResult } from '../commands/run';
import { describeNoProfiles } from '../report/no-profiles';
import type { ProfileReport, Report } from '../report/report';
import { countProfiles, headline, profileName, worstFirst } from '../report/summary';
import { htmlFileOf } from '../report/write';

/** Beyond these, the report has the rest. */
const MAX_MESSAGES = 20;
const MAX_NAMES = 3;
const MAX_SKIPPED = 5;

/** Says what was done, each finding with its cause and next step, and where the report is. */
export function printReport(
  { report, reportFile }: Pick<RunResult, 'report' | 'reportFile'>,
  log: Log,
): void {
  printSkipped(report, log);
  const noProfiles = describeNoProfiles(report);
  if (noProfiles) log.warn(plainText(noProfiles));
  const groups = groupFindings(report.profiles);
  const shown = groups.slice(0, reportFile ? MAX_MESSAGES : undefined);
  for (const { finding, names } of shown) {
    const lines = `${finding.code}: ${plainText(listSome(names, MAX_NAMES))}\n${plainText(finding.message)}`;
    if (finding.severity === 'warning') log.warn(lines);
    else log.info(`${finding.severity}: ${lines}`);
  }
  if (shown.length < groups.length)
    log.info(`${groups.length - shown.length} more findings are in the report.`);

  const counts = countProfiles(report);
  const tally = (['symbolicated', 'partial', 'unsymbolicated', 'failed', 'skipped'] as const)
    .filter((key) => counts[key] > 0)
    .map((key) => `${counts[key]} ${key}`);
  const shard = report.shard ? `Shard ${report.shard.index}/${report.shard.count}: ` : '';
  log.info(`${shard}${tally.length > 0 ? `${tally.join(', ')}. ` : ''}${headline(report)}`);
  if (reportFile) log.info(`Report: ${shortPath(htmlFileOf(reportFile))} and ${path.basename(reportFile)}`);
}

/** What can't be opened may hide profiles, and so do other tools' formats. Other look-alikes are worth a line only where there is nothing else. */
function printSkipped({ profiles, skipped }: Report, log: Log): void {
  const isFault = ({ reason }: Report['skipped'][number]): boolean => reason.startsWith("it can't be ");
  const worthALine = skipped
    .filter((file) => profiles.length === 0 || isFault(file) || file.reason.includes("profsym doesn't read"))
    .sort((a, b) => Number(isFault(b)) - Number(isFault(a)));
  for (const file of worthALine.slice(0, MAX_SKIPPED)) {
    const line = plainText(`skipped ${profileName(file)}: ${file.reason}.`);
    if (isFault(file)) log.warn(line);
    else log.info(line);
  }
  if (worthALine.length > MAX_SKIPPED)
    log.info(`${worthALine.length - MAX_SKIPPED} more files were skipped.`);
}

/** One fault, such as a full disk, often strikes many profiles in the same words. */
function groupFindings(profiles: ProfileReport[]): { finding: Finding; names: string[] }[] {
  const groups = new Map<string, { finding: Finding; names: string[] }>();
  for (const profile of worstFirst(profiles)) {
    for (const finding of profile.findings) {
      const words = finding.message.replaceAll(profileName(profile), '');
      if (!groups.has(words)) groups.set(words, { finding, names: [] });
      groups.get(words)!.names.push(profileName(profile));
    }
  }
  return [...groups.values()];
}

function shortPath(file: string): string {
  const relative = path.relative('.', file);
  return plainText(relative.startsWith('..') ? file : relative);
}
