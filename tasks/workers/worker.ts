// A worker thread. It runs the pinned symbolicator, and passes its look-ups to the main thread's cache.
import type { MessagePort } from 'node:worker_threads';
import { connect } from '../../base';
import type { LookUp, ProfileJob, ProfileResult, Resolver } from '../../symbolicator';
import { loadSymbolicator } from '../tools/load-symbolicator';
import { shortenTexts } from './shorten';

/** What the main thread answers while a job runs. */
export type SymbolCalls = Resolver & { lookUp: LookUp };

export interface Message {
  symbolicatorPath: string;
  job: ProfileJob;
  /** The main thread serves `SymbolCalls` on it. */
  port?: MessagePort;
}

export function warmUp(symbolicatorPath: string): void {
  loadSymbolicator(symbolicatorPath);
}

export default async function work({ symbolicatorPath, job, port }: Message): Promise<ProfileResult> {
  const symbols = port && connect<SymbolCalls>(port);
  return shortenTexts(await loadSymbolicator(symbolicatorPath).processProfile(job, symbols?.lookUp, symbols));
}
