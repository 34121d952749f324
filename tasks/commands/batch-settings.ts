import path from 'node:path';
import { type Context, statOf } from '../../base';
import type { SourceOptions } from '../../symbolicator';
import { folderOf } from '../inputs/list-files';
import type { BatchSettings } from '../pipeline/settings';
import { publicUrl } from '../report/links';
import { defaultReportFile, htmlFileOf } from '../report/write';
import { DEFAULT_EMBED_LIMIT_MIB, type RunOptions } from './run-options';
import { reportFileFor, validateOptions } from './validate-options';

/** Checks the options, and fills in what they leave open. Nothing below this sees them again. */
export async function batchSettings(options: RunOptions, { log }: Context): Promise<BatchSettings> {
  await validateOptions(options);
  const { paths = [], symbols = [], out, report, since, gzip, shard, jobs, keepBinaries } = options;
  const { pins, samply, lookups, build, requirePinned, cache, engine } = options;
  const { thresholds, capture, failOn = 'error' } = options;
  const artifactUrl = options.artifactUrl && publicUrl(options.artifactUrl);
  if (artifactUrl !== options.artifactUrl) {
    log.warn(
      `The report's links use ${artifactUrl}, since credentials and signatures must not be published.`,
    );
  }
  const resultsDir = out ? path.resolve(out) : folderOf(paths[0]);
  const reportFile = report ? path.resolve(reportFileFor(report)) : defaultReportFile(resultsDir, shard);
  const symbolArchives = symbols.filter((source) => statOf(source)?.isFile());
  return {
    search: {
      paths,
      since,
      only: options.only,
      keepCaptures: options.keepCaptures,
      excluded: [htmlFileOf(reportFile), ...symbolArchives, ...(out ? [out] : [])],
    },
    destination: {
      mode: out ? 'mirror' : 'in-place',
      resultsDir,
      reportFile,
      gzip,
      replacesOldGzip: !!since,
    },
    shard,
    tools: { pins, samply, lookups, build, requirePinned, cache, engine },
    symbols,
    jobs,
    profile: { thresholds, sources: sourceOptions(options), capture },
    report: { failOn, artifactUrl, capture },
    keepBinaries,
  };
}

function sourceOptions(options: RunOptions): SourceOptions | undefined {
  const { sourceRoot, sourceRepo: repo, sourceRev: rev, embedSources, embedLimit } = options;
  if (!embedSources && !(repo && rev)) return undefined;
  const embedBytes = embedSources ? Math.round((embedLimit ?? DEFAULT_EMBED_LIMIT_MIB) * 2 ** 20) : undefined;
  return { root: path.resolve(sourceRoot ?? '.'), repo, rev, embedBytes };
}
