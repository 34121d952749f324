import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Context } from '../../base';
import type { LookUp } from '../../symbolicator';
import { openSymbolSources, type SymbolFinder } from '../symbols';
import type { Protocol } from './client';
import { type Backends, Clients } from './clients';
import { Indexes } from './indexes';
import { createLookUp } from './look-up';
import { createStage, type StagedFile } from './stage';

export { chooseBackends } from './choose-backends';
export { libraryNamed } from './client';
export type { Backends, StagedFile };

export interface SymbolServiceOptions extends Backends {
  /** Folders, archives and URLs, as `checkSymbolSources` passed them. */
  sources: string[];
  symbolicator: Protocol;
  tempDir: string;
}

export interface SymbolService {
  /** Remembers no answers. It rejects only after an abort or `close`: a fault is part of the answer. */
  lookUp: LookUp;
  symbols: SymbolFinder;
  /** Gives the reply of another of samply's endpoints. `request` gets the name by which samply knows each file. */
  query(endpoint: string, files: StagedFile[], request: (names: string[]) => object): Promise<string>;
  /** Rejects if samply can't start. */
  ready(): Promise<void>;
  /** Begins to end samply, once no look-up is left. */
  stopServer(): void;
  /** Ends samply, and removes all that was unpacked. */
  close(): Promise<void>;
}

/** Returns while samply is still starting. If it can't start, every answer has a `serverFailure`. */
export function startSymbolService(options: SymbolServiceOptions, outer: Context): SymbolService {
  const closing = new AbortController();
  const context = { ...outer, signal: AbortSignal.any([outer.signal, closing.signal]) };
  setMaxListeners(0, context.signal);

  const dir = mkdtempSync(path.join(path.resolve(options.tempDir), 'samply-'));
  const stage = createStage(dir, options.backend.isPublic);
  const clients = new Clients(options, options.symbolicator, dir, context);
  const started = clients.ready();
  // Each look-up reports a failed start.
  started.catch(() => undefined);

  const finder = openSymbolSources(options.sources, dir, context);
  const indexes = new Indexes(dir, finder.cache);
  return {
    lookUp: createLookUp({ finder, clients, stage, indexes, ready: () => started }, context),
    symbols: finder,
    query(endpoint, files, request) {
      const json = JSON.stringify(request(files.map(stage.add)));
      return clients.query(endpoint, json, files[0]);
    },
    ready: () => started,
    stopServer: () => void clients.stop(),
    async close() {
      closing.abort();
      await clients.stop();
      indexes.save();
      await finder.close();
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
