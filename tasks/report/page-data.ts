// What html/page.ts gives to browser/report/. Only `ReportData` is read at the start. The rest are blocks:
//   names-N, search              the report's `functionNames`, and a `Searchable` for each row
//   card-N                       the `Card` of row N
//   ids-N, costs-N, calls-N      the parts of its `detail`
import type { Detail, FindingCode, Highlights, LibraryResult, Shares } from '../../symbolicator';
import type { ProfileReport, Report } from './report';
import type { Level } from './summary';

export interface ReportData extends Pick<Report, 'shard' | 'skipped' | 'toolchain'> {
  headline: string;
  /** What a merged report lacks, and where an empty run looked. */
  gaps: string[];
  /** Worst first. */
  rows: Row[];
  commonLibraries: { library: LibraryResult; profiles: number; harm: number }[];
  skippedCount: number;
  nameBlocks: number;
}

export interface Row extends Pick<ProfileReport, 'input' | 'entry' | 'event' | 'mergedFrom'> {
  level: Level;
  codes: FindingCode[];
  verdict: string;
  samples?: number;
  named?: number;
}

export interface Searchable {
  libraries: string[];
  threads: string[];
  detail?: Pick<Detail, 'unit' | 'total' | 'step'>;
  /** Without `detail`: the few functions that the highlights name, as in `Detail.functions`. */
  functions?: string[];
}

export interface Card extends Pick<ProfileReport, 'output' | 'findings' | 'quality'> {
  /** What each of its and its threads' warnings leaves usable. */
  usable: Partial<Record<FindingCode, string>>;
  /** From the page to the result. */
  path: string;
  url?: string;
  publicLink?: string;
  toFix: LibraryResult[];
  otherLibraries: LibraryResult[];
  defaultLimits: Partial<Shares>;
  facts: string[];
  /** `calls` if there is such a block. Otherwise why not; then the page shows `highlights`. */
  shown: 'calls' | 'too large' | 'older report';
  highlights?: Highlights;
}
