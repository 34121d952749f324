import { constants } from 'node:os';

type Handler = (signal: NodeJS.Signals) => void;

/** Those that ask a process to end. On Windows they stand for Ctrl-C, Ctrl-Break and a closed console. */
export const ENDING_SIGNALS: NodeJS.Signals[] =
  process.platform === 'win32' ? ['SIGINT', 'SIGBREAK', 'SIGHUP'] : ['SIGINT', 'SIGTERM', 'SIGHUP'];

const takers: { handler: Handler; signals: NodeJS.Signals[] }[] = [];
const takerOf = (signal: NodeJS.Signals): Handler | undefined =>
  takers.findLast(({ signals }) => signals.includes(signal))?.handler;
const dispatch: Handler = (signal) => takerOf(signal)?.(signal);

/** Gives `signals` to `handler` alone, until the returned function is called. */
export function takeSignals(handler: Handler, signals = ENDING_SIGNALS): () => void {
  const taker = { handler, signals };
  const untaken = (): NodeJS.Signals[] => signals.filter((signal) => !takerOf(signal));
  for (const signal of untaken()) process.on(signal, dispatch);
  takers.push(taker);
  return () => {
    takers.splice(takers.indexOf(taker), 1);
    for (const signal of untaken()) process.off(signal, dispatch);
  };
}

/** The exit code that a shell gives a process that `signal` ended. */
export function exitCodeOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}
