import * as core from '@actions/core';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { type Context, errorText, UsageError } from '../../../base';
import type { RunResult } from '../../commands/run';
import { BINARIES_FOLDER } from '../../inputs/binaries-folder';
import { countProfiles } from '../../report/summary';
import { htmlFileOf } from '../../report/write';
import { jobSummary } from './job-summary';
import { callService } from './services';

export function setOutputs({ report, reportFile, resultsDir }: RunResult): void {
  const outputs = {
    results: path.resolve(resultsDir),
    report: reportFile && path.resolve(reportFile),
    'html-report': reportFile && path.resolve(htmlFileOf(reportFile)),
    ...countProfiles(report),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

export async function writeSummary({ report }: RunResult, { env, log }: Context): Promise<void> {
  if (!env.GITHUB_STEP_SUMMARY) return;
  await core.summary
    .addRaw(jobSummary(report))
    .write()
    .catch((error) => log.warn(`The job summary could not be written: ${errorText(error)}.`));
}

/** Uploads the results alone. In place, their folder may be a whole checkout, credentials and all. */
export async function uploadResults(result: RunResult, name: string, context: Context): Promise<void> {
  const { report, reportFile, resultsDir } = result;
  const binaries = path.resolve(resultsDir, BINARIES_FOLDER);
  const files = [
    ...new Set(report.profiles.map(({ output }) => path.resolve(resultsDir, output))),
    ...(reportFile ? [path.resolve(reportFile), path.resolve(htmlFileOf(reportFile))] : []),
    ...(existsSync(binaries) ? filesBelow(binaries) : []),
  ].filter((file) => existsSync(file));

  // A report that lies outside the results folder moves the artifact's root up.
  let root = path.resolve(resultsDir);
  const isOutside = (file: string): boolean => path.relative(root, file).startsWith(`..${path.sep}`);
  while (!existsSync(root) || files.some(isOutside)) root = path.dirname(root);

  const { done, complaint } = await callService({ action: 'upload', name, files }, root, {
    signal: context.signal,
  });
  if (!done) {
    const nextStep = /\b409\b/.test(`${complaint}`)
      ? 'Each job of a run needs a name of its own in upload-as.'
      : 'Run the job again, or upload the results in a step of your own.';
    throw new UsageError(
      `The results could not be uploaded as the artifact ${name}: ${complaint}. ${nextStep}`,
    );
  }
  context.log.info(`Uploaded ${files.length} files as the artifact ${name}.`);
}

function filesBelow(dir: string): string[] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
}
