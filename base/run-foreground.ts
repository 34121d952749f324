import type { ChildProcess } from 'node:child_process';
import type { Context } from './context';
import { errorText } from './errors';
import { passSignals } from './pass-signals';
import { exitCodeOfSignal } from './signals';
import { killTree, startProgram } from './start-program';
import { UsageError } from './usage-error';

/**
 * Runs a user's command on profsym's own streams, and gives its exit code as a shell would.
 * Meanwhile signals go to the command and don't abort `context`, so the work after it still happens.
 */
export async function runInForeground([file, ...args]: string[], context: Context): Promise<number> {
  context.signal.throwIfAborted();
  if (!file) throw new UsageError('The command to run is empty. Check what follows "--".');
  const giveSignalsBack = passSignals((signal) => child?.kill(signal));
  let child: ChildProcess | undefined;
  const stop = (): void => child && endCommand(child);
  context.signal.addEventListener('abort', stop);
  try {
    const program = startProgram(file, args, { stdio: 'inherit', env: context.env, windowsHide: false });
    child = program.child;
    return (await program.ended).exitCode ?? exitCodeOfSignal(child.signalCode!);
  } catch (error) {
    throw new UsageError(`Can't run ${file}: ${errorText(error)}. Check the command after "--".`);
  } finally {
    context.signal.removeEventListener('abort', stop);
    giveSignalsBack();
  }
}

/** On Windows, `kill` would end only the cmd.exe that runs a script, and leave the program. */
function endCommand(child: ChildProcess): void {
  if (process.platform === 'win32') killTree(child);
  child.kill();
}
