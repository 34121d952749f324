import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { LookUp, Symbolicator } from '../../symbolicator';
import type { Context } from '../context';
import { type SymbolFinder, openSymbolSources } from '../symbols';
import { samplyTimeoutMs } from './timeout';
import { createLookUp } from './look-up';
import { PersistentAsker } from './persistent-asker';
import { createStage } from './stage';
import { type Client, Supervisor } from './supervisor';

export { type Samply, type SamplyOptions, cleanEnvironment, startSamply } from './samply';

export interface SymbolServiceOptions {
  /** Folders, archives and URLs, as `checkSymbolSources` passed them. */
  sources: string[];
  samply: string;
  symbolicator: Client & Pick<Symbolicator, 'joinSymbols'>;
  tempDir: string;
}

export interface SymbolService {
  /** Remembers no answers. It rejects only after an abort or `close`: a fault is part of the answer. */
  lookUp: LookUp;
  symbols: SymbolFinder;
  /** Begins to end samply, once no look-up is left. */
  stopServer(): void;
  /** Ends samply, and removes all that was unpacked. */
  close(): Promise<void>;
}

/** Returns while samply is still starting. If it can't start, every answer has a `serverFailure`. */
export async function startSymbolService(
  options: SymbolServiceOptions,
  outer: Context,
): Promise<SymbolService> {
  const { sources, samply, symbolicator, tempDir } = options;
  const timeoutMs = samplyTimeoutMs(outer.env);
  const closing = new AbortController();
  const context = { ...outer, signal: AbortSignal.any([outer.signal, closing.signal]) };
  setMaxListeners(0, context.signal);

  const dir = mkdtempSync(path.join(path.resolve(tempDir), 'samply-'));
  const supervisor = new Supervisor({ samply, dir, timeoutMs }, symbolicator, context);
  const started = supervisor.running();
  // Each look-up reports a failed start.
  started.catch(() => undefined);

  const finder = openSymbolSources(sources, dir, context);
  const asker = new PersistentAsker(supervisor, symbolicator.joinSymbols, timeoutMs);
  return {
    lookUp: createLookUp({ finder, asker, stage: createStage(dir), ready: () => started }, context),
    symbols: finder,
    stopServer: () => void supervisor.stop(),
    async close() {
      closing.abort();
      await Promise.all([supervisor.stop(), finder.close()]);
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
