import type { Severity } from '../../../symbolicator';
import { describeNoProfiles } from '../../report/no-profiles';
import type { Report } from '../../report/report';
import { profileName, worstFirst } from '../../report/summary';

export interface Annotation {
  severity: Severity;
  title: string;
  message: string;
}

/** GitHub shows this many of each severity for a step, and silently drops the rest. */
const MAX_ANNOTATIONS = 10;

export function annotationsOf(report: Report): Annotation[] {
  const message = describeNoProfiles(report);
  if (message) return [{ severity: 'warning', title: 'profsym', message }];
  return worstFirst(report.profiles).flatMap((profile) => {
    const name = profileName(profile);
    return profile.findings.map(({ severity, code, message }) => ({
      severity,
      title: `profsym: ${code}`,
      message: message.startsWith(`${name} `) ? message : `${name}: ${message}`,
    }));
  });
}

/** Where a severity has too many, its last annotation counts those that are left out. */
export function withinLimits(annotations: Annotation[]): Annotation[] {
  return (['error', 'warning', 'note'] as const).flatMap((severity) => {
    const all = annotations.filter((annotation) => annotation.severity === severity);
    if (all.length <= MAX_ANNOTATIONS) return all;
    const shown = all.slice(0, MAX_ANNOTATIONS - 1);
    const message = `${all.length - shown.length} more ${severity}s are in the log and the report.`;
    return [...shown, { severity, title: 'profsym', message }];
  });
}
