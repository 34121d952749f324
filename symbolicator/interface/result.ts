// What the symbolicator says of one profile. Apart from `written` and `highlights`, the report publishes it.
import type { Format } from './formats';
import type { Highlights } from './highlights';
import type { Quality } from './quality';

export const SEVERITIES = {
  unreadable: 'error',
  'unsupported-format': 'error',
  'server-failed': 'error',
  'write-failed': 'error',
  'symbols-missing': 'warning',
  'unwind-failed': 'warning',
  empty: 'warning',
  'js-frames-missing': 'note',
  'debug-info-missing': 'note',
} as const;

export type FindingCode = keyof typeof SEVERITIES;
export type Severity = (typeof SEVERITIES)[FindingCode];
export type ProfileStatus = 'symbolicated' | 'partial' | 'unsymbolicated' | 'failed';
export type LibraryStatus =
  'resolved' | 'incomplete' | 'exports-only' | 'missing' | 'mismatch' | 'corrupt' | 'unreachable';

export interface Finding {
  code: FindingCode;
  severity: Severity;
  /** The cause and the next step. */
  message: string;
}

export function finding(code: FindingCode, message: string): Finding {
  return { code, severity: SEVERITIES[code], message };
}

/** A library as a profile describes it. None of it can be trusted. */
export interface Library {
  debugName: string;
  breakpadId: string;
  name: string;
  path: string;
  debugPath: string;
  codeId: string | null;
  arch: string | null;
}

/** One place where a library's symbols were looked for, and what was there. */
export interface Place {
  place: string;
  status: LibraryStatus;
  /** Such as the file that has the right name, and its wrong id. */
  detail?: string;
}

export interface LibraryResult {
  debugName: string;
  breakpadId: string;
  status: LibraryStatus;
  /** The share of samples, 0 to 1, that have this library anywhere on their stack. */
  share: number;
  lookedIn: Place[];
  /** The tool of the report's `toolchain` that gave its names in this run. */
  answeredBy?: string;
}

export interface ProfileResult {
  status: ProfileStatus;
  findings: Finding[];
  /** Largest share first. */
  libraries: LibraryResult[];
  /** Whether the job's output file is complete. If not, it is absent. */
  written: boolean;
  /** These are absent if the profile could not be read. */
  format?: Format;
  quality?: Quality;
  highlights?: Highlights;
}

export function failedResult(code: FindingCode, message: string): ProfileResult {
  return { status: 'failed', findings: [finding(code, message)], libraries: [], written: false };
}
