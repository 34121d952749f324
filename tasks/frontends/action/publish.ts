// What a step leaves besides its files: artifacts, the job summary, a comment and outputs.
import * as core from '@actions/core';
import path from 'node:path';
import { errorText } from '../../../base';
import type { RunResult } from '../../commands/run';
import { countProfiles } from '../../report/summary';
import { htmlFileOf } from '../../report/write';
import type { Api } from './api';
import { MAX_COMMENT_BYTES, updateComment } from './comment';
import type { Compared } from './compare';
import { comparisonSummary, culpritOf } from './comparison-summary';
import type { Inputs } from './inputs';
import { jobSummary, MAX_SUMMARY_BYTES } from './job-summary';
import { paragraph, prose } from './markup';
import { addNote, orFail, type Step } from './step';
import { runUrl, uploadPage, uploadResults } from './upload';

export interface Outcome {
  result: RunResult;
  compared?: Compared;
  /** Why a comparison that was asked for was not made. */
  note?: string;
}

type Urls = Partial<Record<'results' | 'page' | 'diffPage' | 'comment', string>>;

/** An upload that fails fails the step, and the rest still happens. */
export async function publish(outcome: Outcome, inputs: Inputs, api: Api, step: Step): Promise<void> {
  const { env, log } = step;
  const urls = await upload(outcome, inputs, step);
  if (env.GITHUB_STEP_SUMMARY) {
    await core.summary
      .addRaw(summaryOf(outcome, urls, MAX_SUMMARY_BYTES, step))
      .write()
      .catch((error) => log.warn(`The job summary could not be written: ${errorText(error)}.`));
  }
  if (inputs.comment) {
    const names = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, inputs.uploadAs, inputs.options.shard?.index];
    const text = summaryOf(outcome, urls, MAX_COMMENT_BYTES, step);
    const { url, note } = await updateComment(text, names.join('\n'), api, step);
    if (note) addNote(step, note);
    urls.comment = url;
  }
  setOutputs(outcome, urls);
}

async function upload({ result, compared }: Outcome, inputs: Inputs, step: Step): Promise<Urls> {
  const { uploadAs: name, keepCaptures } = inputs;
  const paths = inputs.options.paths!;
  const page = (report: string | undefined, suffix: string): Promise<string | undefined> | undefined => {
    if (!inputs.uploadPage || !report) return undefined;
    const file = htmlFileOf(report);
    return orFail(step, () => uploadPage(file, name ? `${name}${suffix}.html` : path.basename(file), step));
  };
  return {
    results:
      name &&
      (await orFail(step, () => uploadResults(result, { name, compared, keepCaptures, paths }, step))),
    page: await page(result.reportFile, ''),
    diffPage: await page(compared?.reportFile, '-diff'),
  };
}

function summaryOf({ result, compared, note }: Outcome, urls: Urls, maxBytes: number, { env }: Step): string {
  const { commit, runId } = compared?.base ?? {};
  const base = commit ? { commit, url: runUrl(runId, env) } : undefined;
  const lead = compared
    ? comparisonSummary(compared.report, { page: urls.diffPage, base }, maxBytes * 0.8)
    : paragraph(note && `ℹ️ ${prose(note)}`);
  return lead + jobSummary(result.report, urls, maxBytes - Buffer.byteLength(lead));
}

function setOutputs({ result: { report, reportFile, resultsDir }, compared }: Outcome, urls: Urls): void {
  const comparisons = compared?.report.comparisons;
  const diffFile = compared?.reportFile;
  const outputs = {
    results: path.resolve(resultsDir),
    report: reportFile && path.resolve(reportFile),
    'html-report': reportFile && path.resolve(htmlFileOf(reportFile)),
    ...countProfiles(report),
    'results-url': urls.results,
    'page-url': urls.page,
    verdict: comparisons?.[0]?.verdict,
    regressions: comparisons?.filter(({ verdict }) => verdict === 'slower').length ?? 0,
    culprit: compared && culpritOf(compared.report)?.name,
    'base-commit': compared?.base.commit,
    'diff-report': diffFile && path.resolve(diffFile),
    'diff-html-report': diffFile && path.resolve(htmlFileOf(diffFile)),
    'diff-page-url': urls.diffPage,
    'comment-url': urls.comment,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
