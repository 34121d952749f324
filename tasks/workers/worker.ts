// A worker thread. It runs the pinned symbolicator, and passes its look-ups to the main thread's cache.
import type { MessagePort } from 'node:worker_threads';
import { connect } from '../../base';
import type { LookUp, ProfileJob, ProfileResult, Resolver } from '../../symbolicator';
import { loadSymbolicator } from '../tools/load-symbolicator';
import { shortenTexts } from './shorten';

export interface Message {
  symbolicatorPath: string;
  job: ProfileJob;
  /** The main thread serves `lookUp` and the resolver on it. */
  port?: MessagePort;
  hasResolver?: boolean;
}

export function warmUp(symbolicatorPath: string): void {
  loadSymbolicator(symbolicatorPath);
}

export default async function work({
  symbolicatorPath,
  job,
  port,
  hasResolver,
}: Message): Promise<ProfileResult> {
  const main = port && connect<{ lookUp: LookUp } & Resolver>(port);
  const symbolicator = loadSymbolicator(symbolicatorPath);
  return shortenTexts(await symbolicator.processProfile(job, main?.lookUp, hasResolver ? main : undefined));
}
