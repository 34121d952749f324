// Lays out what an artifact will hold. In place, the results' folder may be a whole checkout, credentials and all.
import { existsSync, readdirSync } from 'node:fs';
import { copyFile, link, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type Context, isFile, PUBLIC, realPath } from '../../../base';
import type { DiffResult } from '../../commands/diff';
import type { RunResult } from '../../commands/run';
import { BINARIES_FOLDER } from '../../inputs/binaries-folder';
import { folderOf } from '../../inputs/list-files';
import { pathFromPage } from '../../report/html/result-path';
import { writeReport } from '../../report/write';
import { writeComparison } from '../../report/write-comparison';
import { artifactName, artifactNames } from './artifact-names';
import { copyZipWithoutCaptures, headOf, mayBeCapture } from './without-captures';

export interface Contents {
  compared?: DiffResult;
  keepCaptures: boolean;
  /** What the run searched. */
  paths: string[];
}

/** Fills `dir` with the results, any kept binaries, and reports whose links lead to them there. */
export async function stageUpload(
  { report, reportFile, resultsDir }: RunResult,
  { compared, keepCaptures, paths }: Contents,
  dir: string,
  { log, signal }: Context,
): Promise<void> {
  const outputOf = ({ output }: { output: string }): string => path.resolve(resultsDir, output);
  // Each goes beside its result, also if that is in another folder than the capture.
  const captures = new Map(
    (keepCaptures ? report.profiles : []).flatMap((profile) => {
      const place = path.join(outputOf(profile), '..', path.basename(profile.input));
      const source = [place, ...paths.map((each) => path.join(folderOf(each), profile.input))].find(isFile);
      return source && mayBeCapture(headOf(source), source) ? [[place, source]] : [];
    }),
  );
  const binaries = filesBelow(path.resolve(resultsDir, BINARIES_FOLDER));
  const files = [...new Set([...report.profiles.map(outputOf), ...captures.keys(), ...binaries])];

  const root = commonFolder(resultsDir, reportFile ? [...files, reportFile] : files);
  const below = (file: string): string => path.relative(root, file).replaceAll(path.sep, '/');
  const names = artifactNames(files.map(below));
  const staged = (file: string): string =>
    path.join(dir, names.get(below(file)) ?? artifactName(below(file)));

  const leftOut: string[] = [];
  for (const file of files) {
    const source = captures.get(file) ?? file;
    if (!isFile(source)) continue;
    await mkdir(path.dirname(staged(file)), { recursive: true });
    if (keepCaptures || !mayBeCapture(headOf(file), file)) {
      await link(realPath(source), staged(file)).catch(() => copyFile(source, staged(file)));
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
  if (reportFile)
    await writeReport({ ...report, profiles }, staged(reportFile), PUBLIC, [staged(resultsDir)]);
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
