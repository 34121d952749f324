// Lays out what an artifact will hold. In place, the results' folder may be a whole checkout, credentials and all.
import { existsSync, readdirSync } from 'node:fs';
import { copyFile, link, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type Context, isFile, PUBLIC, realPath } from '../../../base';
import type { DiffResult } from '../../commands/diff';
import type { RunResult } from '../../commands/run';
import { BINARIES_FOLDER } from '../../inputs/binaries-folder';
import { pathFromPage } from '../../report/html/result-path';
import { writeReport } from '../../report/write';
import { writeComparison } from '../../report/write-comparison';
import { artifactName, artifactNames } from './artifact-names';
import { copyZipWithoutCaptures, headOf, mayBeCapture } from './without-captures';

export interface Contents {
  compared?: DiffResult;
  keepCaptures: boolean;
}

/** Fills `dir` with the results, any kept binaries, and reports whose links lead to them there. */
export async function stageUpload(
  { report, reportFile, resultsDir }: RunResult,
  { compared, keepCaptures }: Contents,
  dir: string,
  { log, signal }: Context,
): Promise<void> {
  const outputOf = ({ output }: { output: string }): string => path.resolve(resultsDir, output);
  const captures = (keepCaptures ? report.profiles : [])
    .map((profile) => path.join(outputOf(profile), '..', path.basename(profile.input)))
    .filter((file) => isFile(file) && mayBeCapture(headOf(file)));
  const binaries = filesBelow(path.resolve(resultsDir, BINARIES_FOLDER));
  const files = [...new Set([...report.profiles.map(outputOf), ...captures, ...binaries])];

  const root = commonFolder(resultsDir, reportFile ? [...files, reportFile] : files);
  const below = (file: string): string => path.relative(root, file).replaceAll(path.sep, '/');
  const names = artifactNames(files.map(below));
  const staged = (file: string): string =>
    path.join(dir, names.get(below(file)) ?? artifactName(below(file)));

  const leftOut: string[] = [];
  for (const file of files.filter(isFile)) {
    await mkdir(path.dirname(staged(file)), { recursive: true });
    if (keepCaptures || !mayBeCapture(headOf(file))) {
      await link(realPath(file), staged(file)).catch(() => copyFile(file, staged(file)));
    } else {
      const entries = await copyZipWithoutCaptures(file, staged(file), signal);
      leftOut.push(...(entries?.map((entry) => `${below(file)}/${entry}`) ?? [below(file)]));
    }
  }
  for (const name of leftOut) {
    log.info(
      `Not uploaded: ${name} is or may hold a raw capture, with secrets. keep-captures: true adds it.`,
    );
  }
  for (const [name, changed] of names) {
    if (name !== changed) log.info(`${name} is uploaded as ${changed}, since GitHub refuses its name.`);
  }

  const profiles = report.profiles.map((profile) => ({
    ...profile,
    output: path.relative(staged(resultsDir), staged(outputOf(profile))).replaceAll(path.sep, '/'),
  }));
  if (reportFile) await writeReport({ ...report, profiles }, staged(reportFile));
  if (!compared?.reportFile) return;
  // The base's runs stay out: this artifact may be the next base, and they would count among its runs.
  const [page, stagedPage] = [compared.reportFile, staged(compared.reportFile)];
  const toOpen = compared.toOpen.map((runs) =>
    runs.flatMap((run) => {
      const file = path.resolve(page, '..', run.path);
      const moved = files.includes(file) && pathFromPage(stagedPage, staged(file));
      return moved ? { ...run, path: moved } : [];
    }),
  );
  await writeComparison(compared.report, toOpen, stagedPage, PUBLIC);
}

/** A file that lies outside the results' folder moves the artifact's root up. */
function commonFolder(resultsDir: string, files: string[]): string {
  let root = path.resolve(resultsDir);
  const isOutside = (file: string): boolean => path.relative(root, file).startsWith(`..${path.sep}`);
  while (files.some(isOutside)) root = path.dirname(root);
  return root;
}

export function filesBelow(dir: string): string[] {
  return (existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
}
