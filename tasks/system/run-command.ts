import { isatty } from 'node:tty';
// Unlike Node's own, it finds and runs npm.cmd and the like on Windows.
import spawn from 'cross-spawn';
import type { Context } from '../context';
import { UsageError } from '../usage-error';
import { errorText } from './errors';
import { exitCodeOfSignal, takeSignals } from './signals';

/**
 * Runs a user's command on profsym's own streams, and gives its exit code as a shell would.
 * Meanwhile signals go to the command and don't abort `context`, so the work after it still happens.
 */
export async function runCommand([file, ...args]: string[], context: Context): Promise<number> {
  context.signal.throwIfAborted();
  const giveSignalsBack = takeSignals((signal) => {
    // A terminal sends Ctrl-C to the command too, and many take a second one as "stop at once".
    const hasIt = signal === 'SIGINT' && (process.platform === 'win32' || isatty(0));
    if (!hasIt) child.kill(signal);
  });
  const child = spawn(file, args, { stdio: 'inherit', env: context.env });
  const stop = (): void => void child.kill();
  context.signal.addEventListener('abort', stop);
  try {
    return await new Promise((resolve, reject) => {
      child.on('exit', (code, signal) => resolve(code ?? exitCodeOfSignal(signal!)));
      child.on('error', (error) =>
        reject(new UsageError(`Can't run ${file}: ${errorText(error)}. Check the command after "--".`)),
      );
    });
  } finally {
    context.signal.removeEventListener('abort', stop);
    giveSignalsBack();
  }
}
