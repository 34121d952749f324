#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { type Context, errorText, exitCodeOfSignal, takeSignals } from '../../../base';
import { description, version } from '../../../package.json';
import { consoleLog } from '../console-log';
import { addCheckCommand } from './check';
import { addDiffCommand } from './diff';
import { addExecCommand } from './exec';
import { addPinsCommand } from './pins';
import { addRecordCommand } from './record';
import { addReportCommand } from './report';
import { addRunCommand } from './run';
import { addSymbolicateCommand } from './symbolicate';
import { addSymbolsCommand } from './symbols';
import { addToolchainCommand } from './toolchain';
import { addViewCommand } from './view';

const COMMANDS: ((program: Command, context: Context) => void)[] = [
  addRunCommand,
  addExecCommand,
  addCheckCommand,
  addDiffCommand,
  addSymbolicateCommand,
  addViewCommand,
  addRecordCommand,
  addReportCommand,
  addSymbolsCommand,
  addToolchainCommand,
  addPinsCommand,
];

async function main(): Promise<void> {
  const stop = new AbortController();
  const context: Context = {
    env: process.env,
    log: consoleLog(process.stderr, process.env),
    signal: stop.signal,
    ownsProcess: true,
  };
  // A closed pipe, as after `| head`, is no reason to leave the work half done.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  let received: NodeJS.Signals | undefined;
  const giveSignalsBack = takeSignals((signal) => {
    // Whoever asks twice won't wait. Work folders and their helpers still go, on exit.
    if (received) process.exit(exitCodeOfSignal(signal));
    received = signal;
    stop.abort(new Error(`stopped by ${signal}`));
  });

  const program = new Command('profsym')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program, context);

  try {
    await program.parseAsync();
  } catch (error) {
    if (!received) process.exitCode = explain(error, context);
    else {
      context.log.info(`Stopped by ${received}.`);
      // Dying of the signal, not merely exiting, is what makes a shell stop its script too.
      process.exitCode = exitCodeOfSignal(received);
      giveSignalsBack();
      if (process.platform !== 'win32') process.kill(process.pid, received);
    }
  }
}

/** Prints the error, unless commander has, and gives the exit code. */
function explain(error: unknown, { log, env }: Context): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { name, message, stack, syscall } = error as NodeJS.ErrnoException;
  if (env.PROFSYM_DEBUG) log.info(`error: ${stack}`);
  else if (name === 'UsageError' || name === 'ToolchainError' || syscall) log.info(`error: ${message}`);
  else log.info(`error: ${errorText(error)}. This is a fault in profsym; PROFSYM_DEBUG=1 shows where.`);
  return 2;
}

// All output is flushed by then. Leaving at once spares Node from taking its heap apart.
process.once('beforeExit', () => process.exit());
void main();
