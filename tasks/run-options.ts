import type { Thresholds } from '../symbolicator';
import type { Snapshot } from './discover/snapshot';
import type { ToolCache } from './tools';

export type FailOn = 'never' | 'error' | 'warning';

export const DEFAULT_EMBED_LIMIT_MIB = 16;

/** Where the tools come from. */
export interface ToolOptions {
  /** Default: the pins.json in this package. */
  pins?: string;
  /** A samply to run in place of the pinned one. Default: `PROFSYM_SAMPLY`. */
  samply?: string;
  /** Which engine looks up names. Default: `auto`, our native samply if it is at hand, else the module. */
  lookups?: 'auto' | 'embedded' | 'native';
  /** False forbids building a tool from its pinned source. */
  build?: boolean;
  /** Refuses any tool that no digest in the pins covers. */
  requirePinned?: boolean;
}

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
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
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

  // No flag stands for these.

  /** Takes only the files that were written after `takeSnapshot`. A path may then be absent. */
  since?: Snapshot;
  /** The settings of the capture, for the report and the Profiler's info panel. */
  capture?: Record<string, string>;
  /** The CI's cache of tools. */
  cache?: ToolCache;
}
