import type { ChildProcess } from 'node:child_process';
import { errorText } from '../../../base';
import type { RunningBackend } from '../backend';

const GRACE_MS = 1000;

export function announcedUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    let text = '';
    child.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      text = (text + chunk).slice(-4096);
      const query = /(symbolServer=\S+)\r?\n/.exec(text)?.[1];
      if (query) resolve(new URLSearchParams(query).get('symbolServer')!);
    });
  });
}

/** Drains its error stream, and ends it on an abort and on exit. */
export function watch(child: ChildProcess, signal: AbortSignal): Omit<RunningBackend, 'query'> {
  let said = '';
  child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (said = (said + chunk).slice(-1000)));
  const lastLines = (): string[] =>
    said
      .split(/\r?\n/)
      .filter((line) => !/^\s*$|^\s+at |^Local server|^Press Ctrl|^note: run with|QuotaManager/.test(line))
      .slice(-2);

  const kill = (): void => void child.kill('SIGKILL');
  const stop = async (): Promise<void> => {
    // SIGTERM first, so that a script that wraps samply can end it.
    child.kill();
    const timer = setTimeout(kill, GRACE_MS);
    await ended;
    clearTimeout(timer);
  };
  const onAbort = (): void => void stop();
  process.on('exit', kill);
  signal.addEventListener('abort', onAbort);

  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(`can't be run: ${errorText(error)}`));
    child.on('close', (code, by) => {
      resolve([by ? `was ended by ${by}` : `exited with code ${code}`, ...lastLines()].join(': '));
    });
    // Its own children may hold the pipes open, which would put off 'close'.
    child.on('exit', () => setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 100).unref());
  }).finally(() => {
    process.off('exit', kill);
    signal.removeEventListener('abort', onAbort);
  });
  return { ended, stop };
}
