import { Command, CommanderError, type Option } from 'commander';
import { UsageError } from '../../../base';
import type { RunOptions } from '../../commands/run-options';
import { addRunFlags, collect } from '../flags';

export interface Inputs {
  options: RunOptions;
  when: 'now' | 'post';
  /** The name of the artifact to upload the results as. */
  uploadAs?: string;
}

/** Reads the step's `with:` by spelling it as the flags of `profsym run`, so that both mean the same. */
export function parseInputs(getInput: (name: string) => string): Inputs {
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
  return {
    options: { ...command.opts<RunOptions>(), paths: lines(getInput('path')) },
    when,
    uploadAs: getInput('upload-as') || undefined,
  };
}

function asFlags(option: Option, value: string): string[] {
  if (value === '') return [];
  if (option.required) {
    return (option.parseArg === collect ? lines(value) : [value]).map((each) => `${option.long}=${each}`);
  }
  if (/^true$/i.test(value)) return [`${option.long}`];
  if (/^false$/i.test(value)) return [];
  throw new UsageError(`The input ${option.name()}'s value '${value}' is invalid. Give true or false.`);
}

function lines(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}
