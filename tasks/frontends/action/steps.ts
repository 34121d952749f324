// The action's two entry points. The runner starts `main` at the step's place, and `post` when the job ends.
import * as core from '@actions/core';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UsageError } from '../../../base';
import { withCiDefaults } from '../../commands/ci-defaults';
import { run } from '../../commands/run';
import { type Snapshot, takeSnapshot } from '../../inputs/snapshot';
import { isRemote, placeOf } from '../../symbols';
import { printReport } from '../print-report';
import { annotationsOf } from './annotations';
import { type Inputs, parseInputs } from './inputs';
import { setOutputs, uploadResults, writeSummary } from './publish';
import { runStep, type Step } from './step';
import { githubToolCache } from './tool-cache';

export const main = (): Promise<void> =>
  runStep(async (step) => {
    const inputs = readInputs(step);
    if (inputs.when === 'now') return symbolicate(inputs, step);
    // State reaches the post step in an environment variable, which is too small for a snapshot.
    const file = path.join(step.env.RUNNER_TEMP || tmpdir(), `profsym-snapshot-${randomUUID()}.json`);
    await writeFile(file, JSON.stringify(takeSnapshot(inputs.options.paths!)));
    core.saveState('snapshot', file);
    step.log.info('The profiles that later steps write will be symbolicated when the job ends.');
  });

export const post = (): Promise<void> =>
  runStep(async (step) => {
    const file = core.getState('snapshot');
    if (!file) return;
    const since: Snapshot = JSON.parse(await readFile(file, 'utf8'));
    await rm(file);
    const inputs = readInputs(step);
    // The job may have failed before it built them. That is no reason to fail again, or to skip the rest.
    inputs.options.symbols = inputs.options.symbols?.filter((source) => {
      if (isRemote(source) || existsSync(source)) return true;
      step.log.warn(
        `The symbols at ${placeOf(source)} were never made. Check the build, and the input symbols.`,
      );
      return false;
    });
    await symbolicate(inputs, step, since);
  });

function readInputs({ env }: Step): Inputs {
  const inputs = parseInputs(core.getInput);
  const options = withCiDefaults(inputs.options, env);
  if (!options.paths)
    throw new UsageError('The input path is missing. Name the folder that holds the profiles.');
  return { ...inputs, options };
}

async function symbolicate({ options, uploadAs }: Inputs, step: Step, since?: Snapshot): Promise<void> {
  const result = await run({ ...options, since, cache: githubToolCache(step) }, step);
  printReport(result, { info: step.log.info, warn: step.log.info });
  step.annotations.push(...annotationsOf(result.report));
  if (result.exitCode !== 0) {
    process.exitCode = core.ExitCode.Failure;
    step.log.info(`The step fails because of what is listed above, with fail-on: ${options.failOn}.`);
  }
  setOutputs(result);
  await writeSummary(result, step);
  if (uploadAs) await uploadResults(result, uploadAs, step);
}
