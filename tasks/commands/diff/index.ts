import { type Context, errorText, makeWorkDir, PUBLIC, statOf, UsageError } from '../../../base';
import type { ThreadChoice, Verdict } from '../../../symbolicator';
import { folderOf } from '../../inputs/list-files';
import { getBatchTools } from '../../pipeline/batch-tools';
import { startWorkers } from '../../pipeline/run-batch';
import type { BatchSettings } from '../../pipeline/settings';
import { COMPARISON_VERSION, type ComparisonReport, type ProfileToOpen } from '../../report/comparison';
import { writeComparison } from '../../report/write-comparison';
import type { ToolOptions } from '../../tools/options';
import { batchSettings } from '../batch-settings';
import { withCiDefaults } from '../ci-defaults';
import type { RunOptions } from '../run-options';
import { fetchSides } from './other-tasks';
import { pairRuns, parsePattern, SIDES } from './pair';
import { commonFolder, measureSide } from './runs';
import { copiesFolderOf, profilesToOpen } from './to-open';

/** The flags of `profsym diff`. */
export interface DiffOptions
  extends ToolOptions, ThreadChoice, Pick<RunOptions, 'symbols' | 'report' | 'jobs'> {
  /** Files and folders to search, for each build. */
  base: string[];
  new: string[];
  failOn?: 'never' | 'regression';
  /** A regular expression for a profile's path. What its groups match is the benchmark's name. */
  pairBy?: string;
}

export interface DiffResult {
  report: ComparisonReport;
  /** Undefined if no report was asked for, or it could not be written. */
  reportFile: string | undefined;
  /** For each comparison, the runs that its page opens in the Profiler. */
  toOpen: ProfileToOpen[][];
  /** With `failOn: 'regression'`, 1 if a benchmark is slower, or the report could not be written. */
  exitCode: 0 | 1;
}

const WORST_FIRST: Verdict[] = ['slower', 'inconclusive', 'faster', 'unchanged'];

/** Compares the runs of two builds. It changes no input, and writes only if `options.report` names a file. */
export async function diff(options: DiffOptions, context: Context): Promise<DiffResult> {
  const { failOn, pairBy, process, thread, ...shared } = options;
  const lacking = SIDES.find((side) => !options[side]?.length || options[side].includes(''));
  if (lacking)
    throw new UsageError(`--${lacking} names nothing. Give it that build's profiles, or their folders.`);
  const pattern = pairBy === undefined ? undefined : parsePattern(pairBy);
  using workDir = makeWorkDir();
  const sides = await fetchSides(options, workDir.path, context);
  const { symbols } = withCiDefaults({ symbols: options.symbols }, context.env);
  const paths = [...sides.base, ...sides.new];
  const settings = await batchSettings({ ...shared, symbols, paths }, context);
  let reportFile = options.report ? settings.destination.reportFile : undefined;
  // An earlier comparison's copies are no runs.
  if (reportFile) settings.search.excluded.push(copiesFolderOf(reportFile));

  const root = commonFolder(paths.map(folderOf));
  const tools = await getBatchTools(settings.tools, context);
  // One pool serves both sides, so that its threads warm up once.
  await using workers = startWorkers(tools, settings, Infinity, workDir.path, context);
  const inMemory: BatchSettings = {
    ...settings,
    destination: { mode: 'in-memory', resultsDir: root },
    profile: { costs: { process, thread } },
    keepBinaries: false,
  };
  const runs = {
    base: await measureSide('base', sides.base, inMemory, { tools, workers }, context),
    new: await measureSide('new', sides.new, inMemory, { tools, workers }, context),
  };
  void workers.close();
  const { benchmarks, unpaired } = pairRuns(runs, {
    pattern,
    named: paths.every((each) => statOf(each)?.isFile()),
  });
  const symbolicator = tools.symbolicator();
  const compared = benchmarks
    .map((each) => ({ ...each, comparison: symbolicator.compareRuns(each.name, each.base, each.new) }))
    .sort((a, b) => WORST_FIRST.indexOf(a.comparison.verdict) - WORST_FIRST.indexOf(b.comparison.verdict));
  const comparisons = compared.map(({ comparison }) => comparison);
  const report: ComparisonReport = { version: COMPARISON_VERSION, comparisons, unpaired };

  let failed = comparisons.some(({ verdict }) => verdict === 'slower');
  if ([...runs.base, ...runs.new].some(({ file }) => file === reportFile)) {
    throw new UsageError(`The report would overwrite the profile ${reportFile}. Give --report another name.`);
  }
  let toOpen: ProfileToOpen[][] = [];
  try {
    if (reportFile) {
      toOpen = await profilesToOpen(compared, sides, settings, reportFile, context);
      const privacy = [...runs.base, ...runs.new].reduce((mask, { privacy }) => mask & privacy, PUBLIC);
      await writeComparison(report, toOpen, reportFile, privacy);
    }
  } catch (error) {
    context.signal.throwIfAborted();
    context.log.warn(
      `Can't write the report ${reportFile}: ${errorText(error)}. Give --report another place.`,
    );
    [reportFile, failed] = [undefined, true];
  }
  return { report, reportFile, toOpen, exitCode: failed && failOn === 'regression' ? 1 : 0 };
}
