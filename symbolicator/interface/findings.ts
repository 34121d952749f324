export const SEVERITIES = {
  unreadable: 'error',
  'unsupported-format': 'error',
  'server-failed': 'error',
  'write-failed': 'error',
  'symbols-missing': 'warning',
  'unwind-failed': 'warning',
  empty: 'warning',
  'few-samples': 'warning',
  'samples-lost': 'warning',
  'js-frames-missing': 'note',
  'debug-info-missing': 'note',
  'not-judged': 'note',
  'not-converted': 'note',
} as const;

export type FindingCode = keyof typeof SEVERITIES;
export type Severity = (typeof SEVERITIES)[FindingCode];

export interface Finding {
  code: FindingCode;
  severity: Severity;
  /** The cause and the next step. */
  message: string;
}

export function finding(code: FindingCode, message: string): Finding {
  return { code, severity: SEVERITIES[code], message };
}
