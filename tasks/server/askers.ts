import type { Symbolicator } from '../../symbolicator';
import type { Context } from '../context';
import { once } from '../symbols/once';
import { errorText } from '../system/errors';
import { type LookUpEngine, OutOfMemory } from './look-up-engine';
import { PersistentAsker } from './persistent-asker';
import type { StagedFile } from './stage';
import { Broken, Supervisor } from './supervisor';
import { samplyTimeoutMs } from './timeout';

/** The module has 4 GiB of memory, and can't hold more than half of that in one piece. Of a .sym it keeps only an index. */
const MAX_MODULE_BYTES = 2 ** 31;

export interface Engines {
  engine: LookUpEngine;
  /** Gets the engine for a file that is too large for the first. */
  forLargeFiles?(): Promise<LookUpEngine>;
}

export type Client = Pick<Symbolicator, 'askAbout' | 'joinSymbols'>;

/** Picks the engine for each file, and keeps those running. */
export class Askers {
  readonly first: PersistentAsker;
  private readonly supervisors: Supervisor[] = [];
  private readonly tooLarge = new Set<string>();
  private readonly second = once(async () => this.askerOf(await this.engines.forLargeFiles!()));

  constructor(
    private readonly engines: Engines,
    private readonly client: Client,
    private readonly dir: string,
    private readonly context: Context,
  ) {
    this.first = this.askerOf(engines.engine);
  }

  /** Rejects if the first engine can't start. */
  async ready(): Promise<void> {
    await this.supervisors[0].running();
  }

  async with<T>(file: StagedFile, work: (asker: PersistentAsker) => Promise<T>): Promise<T> {
    if (!this.engines.forLargeFiles) return work(this.first);
    if (!this.tooLarge.has(file.path) && (file.size <= MAX_MODULE_BYTES || file.format === 'breakpad')) {
      try {
        return await work(this.first);
      } catch (error) {
        if (!((error as Error).cause instanceof OutOfMemory)) throw error;
        this.tooLarge.add(file.path);
      }
    }
    const asker = await this.second().catch((error: unknown) => {
      this.context.signal.throwIfAborted();
      throw new Broken(
        `${file.name} is too large for the embedded samply, and needs the native one. ${errorText(error)}`,
      );
    });
    return work(asker);
  }

  async stop(): Promise<void> {
    await Promise.all(this.supervisors.map((supervisor) => supervisor.stop()));
  }

  private askerOf(engine: LookUpEngine): PersistentAsker {
    const timeoutMs = samplyTimeoutMs(this.context.env);
    const supervisor = new Supervisor(engine, { dir: this.dir, timeoutMs }, this.context);
    this.supervisors.push(supervisor);
    return new PersistentAsker(supervisor, this.client, timeoutMs);
  }
}
