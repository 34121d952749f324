import { spawn } from 'node:child_process';
import { ENDING_SIGNALS, takeSignals } from './signals';

/** Firefox's profiler starts on SIGUSR1, and stops on SIGUSR2. */
const PASSED: NodeJS.Signals[] = [...ENDING_SIGNALS, 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'];

/**
 * Hands profsym's signals to `send`, for a command that it runs, until the returned function is called.
 *
 * Ctrl-C goes to the whole process group, and many programs take a second one as "stop at once". Node can't
 * tell it from a SIGINT for profsym alone, so a shell waits in the group as a witness. After each SIGINT its
 * input is closed: if it then ends in peace, the command did not get the signal either.
 */
export function passSignals(send: (signal: NodeJS.Signals) => void): () => void {
  // On Windows each of them is a console event, which reaches the command by itself.
  if (process.platform === 'win32') return takeSignals(() => {});

  let witness = startWitness();
  const giveSignalsBack = takeSignals((signal) => {
    if (signal !== 'SIGINT') return send(signal);
    void witness.sawInterrupt().then((saw) => saw || send(signal));
    witness = startWitness();
  }, PASSED);
  return () => {
    giveSignalsBack();
    void witness.sawInterrupt();
  };
}

function startWitness(): { sawInterrupt(): Promise<boolean> } {
  const shell = spawn('/bin/sh', ['-c', 'trap "" TERM HUP QUIT USR1 USR2; read line'], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const saw = new Promise<boolean>((resolve) => {
    shell.on('exit', (_, signal) => resolve(signal === 'SIGINT')).on('error', () => resolve(false));
  });
  return { sawInterrupt: () => (shell.stdin?.destroy(), saw) };
}
