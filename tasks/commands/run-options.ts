import type { Thresholds } from '../../symbolicator';
import type { Shard } from '../inputs/shard';
import type { Snapshot } from '../inputs/snapshot';

import type { ToolOptions } from '../tools/options';
import type { FailOn } from '../report/summary';

export const DEFAULT_EMBED_LIMIT_MIB = 16;

/** The flags of `profsym run`. */
export interface RunOptions extends ToolOptions {
  /** Files and folders to search. Default: `MOZ_UPLOAD_DIR`, else `UPLOAD_DIR`. */
  paths?: string[];
  /** Folders, archives, and URLs of archives or of Breakpad symbol servers. */
  symbols?: string[];
  /** Mirrors the inputs there. Without it, each is replaced in place. */
  out?: string;
  gzip?: boolean;
  report?: string;
  failOn?: FailOn;
  jobs?: number;
  shard?: Shard;
  /** A ready-built `profiler-edit.js` or `symbolicator-cli.js`. */
  engine?: string;
  thresholds?: Partial<Thresholds>;
  /** The URL at which the results folder will be served, for links to the Profiler. */
  artifactUrl?: string;
  sourceRoot?: string;
  sourceRepo?: string;
  sourceRev?: string;
  embedSources?: boolean;
  /** The cap on embedded source text per profile, in MiB. */
  embedLimit?: number;
  keepBinaries?: boolean;
  /** Lets raw captures into `out`, with any secrets in their stack dumps. */
  keepCaptures?: boolean;

  // No flag stands for these.

  /** Takes only the files that were written after `takeSnapshot`. A path may then be absent. */
  since?: Snapshot;
  /** Of the files in `paths`, takes only these. */
  only?: string[];
  /** The settings of the capture, for the report and the Profiler's info panel. */
  capture?: Record<string, string>;
}
