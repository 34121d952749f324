import { existsSync } from 'node:fs';
import path from 'node:path';
import { isBelow, isFile, realPath, UsageError } from '../../../base';
import { diff, type DiffResult } from '../../commands/diff';
import type { RunResult } from '../../commands/run';
import type { RunOptions } from '../../commands/run-options';
import type { Api } from './api';
import { type Base, fetchBase } from './fetch-base';
import type { CompareInputs } from './inputs';
import type { Step } from './step';

export type Compared = DiffResult & { base: Base };

/** Compares the step's results with the base, or says in a clause why it can't. That is no fault of the job's. */
export async function compare(
  { report, reportFile, resultsDir }: RunResult,
  { base: wanted, ...choices }: CompareInputs,
  { symbols, jobs, pins, samply, lookups, build, requirePinned, cache }: RunOptions,
  api: Api,
  step: Step,
): Promise<Compared | string> {
  // The step's `path` may hold the base's folder too.
  const isOfBase = (file: string): boolean =>
    'folder' in wanted && isBelow(realPath(file), realPath(wanted.folder));
  const outputs = new Set(report.profiles.map(({ output }) => path.resolve(resultsDir, output)));
  const files = [...outputs].filter((file) => isFile(file) && !isOfBase(file));
  if (files.length === 0) return 'this run has no profile';

  const base =
    'folder' in wanted ? { dir: wanted.folder } : await fetchBase(wanted.artifact, files, api, step);
  if (typeof base === 'string') return base;
  if (!existsSync(base.dir)) return `the base's folder ${base.dir} does not exist`;
  const tools = { pins, samply, lookups, build, requirePinned, cache };
  const beside = reportFile && path.join(path.dirname(reportFile), diffNameOf(path.basename(reportFile)));
  try {
    const sides = { base: [base.dir], new: files };
    return { ...(await diff({ ...sides, ...choices, ...tools, symbols, jobs, report: beside }, step)), base };
  } catch (error) {
    if (error instanceof UsageError && error.message.startsWith('There is no profile')) {
      return 'the base has no profile';
    }
    throw error;
  }
}

/** profsym-report-1-of-2.json has profsym-diff-1-of-2.json. */
function diffNameOf(report: string): string {
  return report.startsWith('profsym-report')
    ? report.replace('report', 'diff')
    : report.replace(/(\.json)?$/i, '-diff.json');
}
