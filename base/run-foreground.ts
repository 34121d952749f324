import { type ChildProcess, spawnSync } from 'node:child_process';
// Unlike Node's own, it finds and runs npm.cmd and the like on Windows.
import spawn from 'cross-spawn';
import type { Context } from './context';
import { UsageError } from './usage-error';
import { errorText } from './errors';
import { passSignals } from './pass-signals';
import { exitCodeOfSignal } from './signals';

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
    return await new Promise((resolve, reject) => {
      child = spawn(file, args, { stdio: 'inherit', env: context.env });
      child.on('exit', (code, signal) => resolve(code ?? exitCodeOfSignal(signal!))).on('error', reject);
    });
  } catch (error) {
    throw new UsageError(`Can't run ${file}: ${errorText(error)}. Check the command after "--".`);
  } finally {
    context.signal.removeEventListener('abort', stop);
    giveSignalsBack();
  }
}

/** On Windows, `kill` would end only the cmd.exe that runs a script, and leave the program. */
function endCommand(child: ChildProcess): void {
  if (process.platform === 'win32')
    spawnSync('taskkill', ['/pid', `${child.pid}`, '/t', '/f'], { windowsHide: true });
  child.kill();
}
