import type { SourceOptions, ThreadChoice, Thresholds } from '../../symbolicator';
import type { Search } from '../inputs/discover';
import type { Destination } from '../inputs/plan';
import type { Shard } from '../inputs/shard';
import type { FailOn } from '../report/summary';
import type { ToolOptions } from '../tools/options';

/** A batch's options: checked, complete, and grouped by the step that needs them. */
export interface BatchSettings {
  search: Search;
  destination: Destination;
  shard?: Shard;
  tools: ToolOptions & { engine?: string };
  symbols: string[];
  jobs?: number;
  profile: ProfileSettings;
  report: ReportSettings;
  keepBinaries?: boolean;
}

export interface ProfileSettings {
  thresholds?: Partial<Thresholds>;
  sources?: SourceOptions;
  /** Symbolicates in memory, and measures these threads for a comparison. */
  costs?: ThreadChoice;
  /** The settings of `profsym record`, for the Profiler's info panel. */
  capture?: Record<string, string>;
}

export interface ReportSettings extends Pick<ProfileSettings, 'capture'> {
  failOn: FailOn;
  artifactUrl?: string;
}
