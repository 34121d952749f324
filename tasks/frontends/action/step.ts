import * as core from '@actions/core';
import { type Context, errorText, takeSignals } from '../../../base';
import { plainText } from '../../../symbolicator';
import { consoleLog } from '../console-log';
import { type Annotation, withinLimits } from './annotations';

export interface Step extends Context {
  /** Shown when the step ends, as far as GitHub has room for them. */
  annotations: Annotation[];
}

const ANNOTATE = { error: core.error, warning: core.warning, note: core.notice };

/** Lends `work` the runner's log and signals. Whatever it throws fails the step with one annotation. */
export async function runStep(work: (step: Step) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  takeSignals((signal) => {
    // The runner sends SIGINT, and SIGTERM a few seconds before it kills. Exiting still clears the work folder.
    if (stop.signal.aborted) process.exit(core.ExitCode.Failure);
    stop.abort(new Error(`Stopped by ${signal}.`));
  });

  const annotations: Annotation[] = [];
  const info = (message: string): void => core.info(plainLines(message));
  const warn = (message: string): void => {
    info(message);
    annotations.push({ severity: 'warning', title: 'profsym', message });
  };
  const { progress } = consoleLog(process.stdout, process.env);
  // A runner gives these to actions alone. A tool's build scripts and an engine have no use for them.
  const {
    ACTIONS_RUNTIME_TOKEN,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN,
    'INPUT_GITHUB-TOKEN': token,
    ...env
  } = process.env;
  const step = { env, log: { info, warn, progress }, signal: stop.signal, ownsProcess: true, annotations };
  await work(step).catch((error: unknown) => fail(step, error));
  for (const { severity, title, message } of withinLimits(annotations)) {
    ANNOTATE[severity](plainLines(message), { title });
  }
}

/** What `work` throws fails the step, but does not end it. */
export async function orFail<Result>(step: Step, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    step.signal.throwIfAborted();
    return void fail(step, error);
  }
}

function fail({ annotations }: Step, error: unknown): void {
  process.exitCode = core.ExitCode.Failure;
  const message = error instanceof Error ? error.message : errorText(error);
  annotations.unshift({ severity: 'error', title: 'profsym', message });
  if (error instanceof Error) core.debug(plainLines(`${error.stack}`));
}

/** For what is worth knowing, and is no fault of the job's. */
export function addNote({ log, annotations }: Step, message: string): void {
  log.info(message);
  annotations.push({ severity: 'note', title: 'profsym', message });
}

function plainLines(text: string): string {
  return text.split('\n').map(plainText).join('\n');
}
