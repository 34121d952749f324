import { Command, CommanderError, type Option } from 'commander';
import { UsageError } from '../../../base';
import type { DiffOptions } from '../../commands/diff';
import type { RunOptions } from '../../commands/run-options';
import { addRunFlags, collect } from '../flags';
import { artifactName } from './artifact-names';

export interface Inputs {
  options: RunOptions;
  when: 'now' | 'post';
  /** The name of the artifact to upload the results as. */
  uploadAs?: string;
  uploadPage: boolean;
  keepCaptures: boolean;
  compare?: CompareInputs;
  comment: boolean;
  token: string;
  /** Whether an earlier step failed, or the job was cancelled. */
  jobFailed: boolean;
}

export interface CompareInputs extends Pick<DiffOptions, 'pairBy' | 'process' | 'thread' | 'failOn'> {
  base: { folder: string } | { artifact: string };
}

type GetInput = (name: string) => string;

/** Reads the step's `with:` by spelling it as the flags of `profsym run`, so that both mean the same. */
export function parseInputs(getInput: GetInput): Inputs {
  const command = addRunFlags(new Command())
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  const flags = command.options.flatMap((option) => asFlags(option, getInput(option.name())));
  try {
    command.parse(flags, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    throw new UsageError(
      error.message.replace(/^error: option '--([\w-]+)[^']*' argument/, "The input $1's value"),
    );
  }

  const when = getInput('when') || 'now';
  if (when !== 'now' && when !== 'post') {
    throw new UsageError(`The input when's value '${when}' is invalid. Give now or post.`);
  }
  const uploadAs = getInput('upload-as') || undefined;
  if (uploadAs && (artifactName(uploadAs) !== uploadAs || uploadAs.includes('/'))) {
    throw new UsageError(
      `The input upload-as's value '${uploadAs}' is invalid. An artifact's name can have none of " * / : < > ? \\ |.`,
    );
  }
  const isSet = (name: string): boolean => isTrue(name, getInput(name));
  return {
    options: { ...command.opts<RunOptions>(), paths: lines(getInput('path')) },
    when,
    uploadAs,
    uploadPage: isSet('upload-page'),
    keepCaptures: isSet('keep-captures'),
    compare: parseCompare(getInput, uploadAs),
    comment: isSet('comment'),
    token: getInput('github-token'),
    jobFailed: ['failure', 'cancelled'].includes(getInput('job-status')),
  };
}

function parseCompare(getInput: GetInput, uploadAs: string | undefined): CompareInputs | undefined {
  const given = getInput('compare-with');
  if (!given) return undefined;
  const match = /^artifact(?::\s*(.+))?$/.exec(given);
  const artifact = match && (match[1] ?? uploadAs);
  if (match && !artifact) {
    throw new UsageError("compare-with: artifact takes the artifact's name from upload-as. Give that too.");
  }
  return {
    base: artifact ? { artifact } : { folder: given },
    failOn: isTrue('fail-on-regression', getInput('fail-on-regression')) ? 'regression' : 'never',
    pairBy: getInput('pair-by') || undefined,
    process: getInput('process') || undefined,
    thread: getInput('thread') || undefined,
  };
}

function asFlags(option: Option, value: string): string[] {
  if (value === '') return [];
  if (option.required) {
    return (option.parseArg === collect ? lines(value) : [value]).map((each) => `${option.long}=${each}`);
  }
  return isTrue(option.name(), value) ? [`${option.long}`] : [];
}

function isTrue(name: string, value: string): boolean {
  if (/^(true|false|)$/i.test(value)) return /^true$/i.test(value);
  throw new UsageError(`The input ${name}'s value '${value}' is invalid. Give true or false.`);
}

function lines(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}
