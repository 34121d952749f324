// The profiles that the page opens in the Firefox Profiler: of each side, the run in the middle.
import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, makeWorkDir, replaceFile } from '../../../base';
import type { Comparison } from '../../../symbolicator';
import { extractZipEntry, listZip } from '../../archives/zip';
import { resultEntryName } from '../../inputs/search-zip';
import { runBatch } from '../../pipeline/run-batch';
import type { BatchSettings } from '../../pipeline/settings';
import type { ProfileToOpen, Side } from '../../report/comparison';
import { pathFromPage } from '../../report/html/result-path';
import type { LocalSides } from './other-tasks';
import { type Benchmark, SIDES } from './pair';
import type { FoundRun } from './runs';

/** Each copy costs a run of the main job, so only the worst comparisons get them. */
const MAX_COPIED = 3;

export const copiesFolderOf = (reportFile: string): string =>
  `${reportFile.replace(/\.json$/i, '')}-profiles`;

/** A run that the Profiler can't show as it is, or that is only fetched, gets a symbolicated copy beside the report. */
export async function profilesToOpen(
  benchmarks: (Benchmark & { comparison: Comparison })[],
  { taskOf }: LocalSides,
  settings: BatchSettings,
  reportFile: string,
  context: Context,
): Promise<ProfileToOpen[][]> {
  const all: ProfileToOpen[][] = benchmarks.map(() => []);
  for (const [index, { comparison, ...runs }] of benchmarks.entries()) {
    for (const side of SIDES) {
      const label = middleRun(comparison, side);
      const run = runs[side].find((each) => each.label === label)!;
      const folder = path.join(copiesFolderOf(reportFile), `${side}-${index + 1}`);
      const task = taskOf(run.file);
      // The report's folder may be published, and a private artifact must not be.
      if (task && !task.isPublic) continue;
      const needsCopy = task || !run.isReady;
      const place = !needsCopy
        ? run
        : index < MAX_COPIED && comparison.total
          ? await copy(run, folder, settings, context)
          : undefined;
      const relative = place && pathFromPage(reportFile, place.file);
      if (relative) all[index].push({ side, label, path: relative, entry: place.entry });
    }
  }
  return all;
}

/** By the time of the function that changed most, or else of the whole. */
function middleRun({ runs, functions, total }: Comparison, side: Side): string {
  const times = (functions.find(({ verdict }) => verdict === 'slower') ?? total)?.[`${side}RunsMs`] ?? [0];
  return runs[side][times.indexOf(times.toSorted((a, b) => a - b)[times.length >> 1])];
}

/** Only the one result leaves the temporary folder: an archive may hold raw captures, or anything else. */
async function copy(
  run: FoundRun,
  folder: string,
  settings: BatchSettings,
  context: Context,
): Promise<Pick<FoundRun, 'file' | 'entry'> | undefined> {
  using workDir = makeWorkDir();
  const search = { paths: [run.file], excluded: [] };
  const destination = { mode: 'mirror', resultsDir: workDir.path, gzip: true } as const;
  const { report } = await runBatch({ ...settings, search, destination, keepBinaries: false }, context);
  const entries = [run.entry, run.entry && resultEntryName(run.entry)];
  const result = report.profiles.find(
    ({ status, input, event, entry }) =>
      status !== 'failed' && input === run.input && event === run.event && entries.includes(entry),
  );
  if (!result) return undefined;
  const output = path.join(workDir.path, result.output);
  const entry = result.entry && (await listZip(output)).find(({ name }) => name === result.entry);
  if (result.entry && !entry) return undefined;
  const file = path.join(
    folder,
    path.posix.basename(result.entry ?? result.output).replace(/[^\w.+-]/g, '-'),
  );
  const write = (temp: string): Promise<unknown> =>
    entry ? extractZipEntry(entry, temp, context.signal) : copyFile(output, temp);
  await replaceFile(file, write, run.privacy);
  return { file };
}
