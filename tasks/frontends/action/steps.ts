// The action's two entry points. The runner starts `main` at the step's place, and `post` when the job ends.
import * as core from '@actions/core';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UsageError } from '../../../base';
import { withCiDefaults } from '../../commands/ci-defaults';
import { run, type RunResult } from '../../commands/run';
import type { RunOptions } from '../../commands/run-options';
import { type Snapshot, takeSnapshot } from '../../inputs/snapshot';
import { comparisonHeadline } from '../../report/comparison';
import { isRemote, placeOf } from '../../symbols';
import { printReport } from '../print-report';
import { annotationsOf } from './annotations';
import { Api } from './api';
import { compare } from './compare';
import { type Inputs, parseInputs } from './inputs';
import { placesOf } from './paths';
import { type Outcome, publish } from './publish';
import { addNote, orFail, runStep, type Step } from './step';
import { githubToolCache } from './tool-cache';

export const main = (): Promise<void> =>
  runStep(async (step) => {
    const inputs = readInputs(step);
    if (inputs.when === 'now') return symbolicate(inputs, step);
    // State reaches the post step in an environment variable, which is too small for a snapshot.
    const file = path.join(step.env.RUNNER_TEMP || tmpdir(), `profsym-snapshot-${randomUUID()}.json`);
    const { paths } = await placesOf(inputs.options.paths!);
    await writeFile(file, JSON.stringify(takeSnapshot(paths)));
    core.saveState('snapshot', file);
    step.log.info('The profiles that later steps write will be symbolicated when the job ends.');
  });

export const post = (): Promise<void> =>
  runStep(async (step) => {
    const file = core.getState('snapshot');
    if (!file) return;
    const since: Snapshot = JSON.parse(await readFile(file, 'utf8'));
    await rm(file);
    await symbolicate(readInputs(step), step, since);
  });

function readInputs({ env }: Step): Inputs {
  const inputs = parseInputs(core.getInput);
  const options = withCiDefaults(inputs.options, env);
  if (!options.paths)
    throw new UsageError('The input path is missing. Name the folder that holds the profiles.');
  return { ...inputs, options };
}

async function symbolicate(inputs: Inputs, step: Step, since?: Snapshot): Promise<void> {
  const options = { ...(await asTheJobLeftThem(inputs.options, step, since)), cache: githubToolCache(step) };
  const result = await run(options, step);
  printReport(result, { info: step.log.info, warn: step.log.info });
  step.annotations.push(...annotationsOf(result.report));
  // With no profile after another step failed, a second red step would only hide the first.
  if (result.exitCode !== 0 && !(inputs.jobFailed && result.report.profiles.length === 0)) {
    process.exitCode = core.ExitCode.Failure;
    step.log.info(`The step fails because of what is listed above, with fail-on: ${options.failOn}.`);
  }
  const api = new Api(step.env, inputs.token);
  const settled = { ...inputs, options };
  await publish(await withComparison(result, settled, api, step), settled, api, step);
}

/** The job may have failed before it built or profiled anything. That is no reason to fail again, or to skip the rest. */
async function asTheJobLeftThem(options: RunOptions, { log }: Step, since?: Snapshot): Promise<RunOptions> {
  const { paths, matches } = await placesOf(options.paths!);
  const present = paths.filter((each) => existsSync(each));
  const symbols = options.symbols?.filter((source) => {
    if (isRemote(source) || existsSync(source)) return true;
    log.warn(`The symbols at ${placeOf(source)} were never made. Check the build, and the input symbols.`);
    return false;
  });
  // A run with a snapshot takes paths that don't exist, and warns that it found nothing there.
  if (present.length === 0) return { ...options, symbols, paths, since: takeSnapshot([]) };
  for (const absent of paths.filter((each) => !present.includes(each))) {
    log.warn(`${absent} does not exist. Check the step that writes the profiles, and the input path.`);
  }
  return { ...options, symbols, paths: present, only: await matches?.(), since };
}

async function withComparison(result: RunResult, inputs: Inputs, api: Api, step: Step): Promise<Outcome> {
  const { compare: wanted, options } = inputs;
  const compared = wanted && (await orFail(step, () => compare(result, wanted, options, api, step)));
  if (!compared) return { result };
  if (typeof compared === 'string') {
    const note = `Nothing was compared: ${compared}.`;
    addNote(step, note);
    return { result, note };
  }
  const message = comparisonHeadline(compared.report);
  step.log.info(message);
  if (compared.exitCode !== 0) process.exitCode = core.ExitCode.Failure;
  if (compared.report.comparisons[0]?.verdict === 'slower') {
    step.annotations.unshift({
      severity: compared.exitCode ? 'error' : 'warning',
      title: 'profsym: slower',
      message,
    });
  }
  return { result, compared };
}
