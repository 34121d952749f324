import { constants } from 'node:os';

type Handler = (signal: NodeJS.Signals) => void;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const handlers: Handler[] = [];
const dispatch: Handler = (signal) => handlers.at(-1)?.(signal);

/** Gives the signals that ask a process to end to `handler` alone, until the returned function is called. */
export function takeSignals(handler: Handler): () => void {
  if (handlers.push(handler) === 1) SIGNALS.forEach((signal) => process.on(signal, dispatch));
  return () => {
    handlers.splice(handlers.lastIndexOf(handler), 1);
    if (handlers.length === 0) SIGNALS.forEach((signal) => process.off(signal, dispatch));
  };
}

/** The exit code that a shell gives a process that `signal` ended. */
export function exitCodeOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}
