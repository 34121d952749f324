// What the symbolicator says of one profile. Apart from `written` and `highlights`, the report publishes it.
import type { Costs } from './costs';
import { type Finding, finding, type FindingCode } from './findings';
import type { Format } from './formats';
import type { Highlights } from './highlights';
import type { Quality } from './quality';
import type { Conversion } from './resolver';

export type ProfileStatus = 'symbolicated' | 'partial' | 'unsymbolicated' | 'failed';
export type LibraryStatus =
  'resolved' | 'incomplete' | 'exports-only' | 'missing' | 'mismatch' | 'corrupt' | 'unreachable';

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
  /** What its samples count, if that is no time. The wrapper also sets it for each of a capture's several events. */
  event?: string;
  quality?: Quality;
  highlights?: Highlights;
  conversion?: Conversion;
  /** In place of `highlights`, if the job asks for them. No report has them. */
  costs?: Costs;
}

export type Assessment = Required<Pick<ProfileResult, 'status' | 'findings' | 'libraries' | 'quality'>>;

export function failedResult(code: FindingCode, message: string): ProfileResult {
  return { status: 'failed', findings: [finding(code, message)], libraries: [], written: false };
}
