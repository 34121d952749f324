import type { Detail, Highlights, ProfileResult } from '../../symbolicator';

export const REPORT_VERSION = 1;

export interface ToolReport {
  version: string;
  digest: string | null;
  origin: string;
  /** Whether a digest in the pins covers the bytes that ran. */
  pinned: boolean;
}

export interface ProfileReport extends Omit<ProfileResult, 'highlights' | 'written'> {
  /** Relative to the folder searched, with forward slashes. */
  input: string;
  /** Relative to the folder written. */
  output: string;
  /** The profile's name inside the zip that `input` and `output` name. */
  entry?: string;
  /** Which of a capture's events it holds, if that has several. */
  event?: string;
  /** The engine that wrote the result, if not profsym's own symbolicator. */
  engine?: string;
  /** The settings with which `profsym record` captured it. */
  capture?: Record<string, string>;
  /** Stands for the report's `artifactUrl`, where a merged report's results lie in several places. */
  artifactUrl?: string;
  /** The report that it came from, where merged reports have several profiles of one name. */
  mergedFrom?: string;
  highlights?: Omit<Highlights, 'detail'>;
  /** Only for the page. `functions` are packed indexes into the report's `functionNames`. */
  detail?: Omit<Detail, 'version' | 'functions'> & { version: number; functions: string };
}

export interface Report {
  version: typeof REPORT_VERSION;
  toolchain: Record<string, ToolReport>;
  shard?: { index: number; count: number };
  /** In a merged report: the shards, of `count`, whose profiles it lacks. */
  missingShards?: { indexes: number[]; count: number };
  /** In a merged report: the files that could not be joined. */
  unreadReports?: { file: string; reason: string }[];
  /** The URL at which the results folder is served. */
  artifactUrl?: string;
  /** Only if the whole batch had no profile, which is a warning: the paths searched, and how many files they held. */
  noProfiles?: { searched: string[]; files: number };
  /** Only for the page: the functions of every profile's `detail`, in packed lists that follow each other. */
  functionNames?: string[];
  profiles: ProfileReport[];
  skipped: { input: string; entry?: string; reason: string }[];
}
