import { type Context, errorText, once } from '../../base';
import { type Backend, OutOfMemory } from './backend';
import { type Protocol, SamplyClient } from './client';
import type { StagedFile } from './stage';
import { SamplyUnavailable, Supervisor } from './supervisor';
import { samplyTimeoutMs } from './timeout';

/** The module has 4 GiB of memory, and can't hold more than half of that in one piece. Of a .sym it keeps only an index. */
const MAX_MODULE_BYTES = 2 ** 31;
/** A file that is too large only once it is unpacked needs more time than its size says. */
const LARGE_FILE_MS = 200_000;

export interface Backends {
  backend: Backend;
  /** Gets the backend for a file that is too large for the first. */
  forLargeFiles?(): Promise<Backend>;
  /** Gets the backend for all but look-ups, if the first is given no binaries. */
  forQueries?(): Promise<Backend>;
}

/** Picks the backend for each file, and keeps those running. */
export class Clients {
  readonly first: SamplyClient;
  private readonly supervisors: Supervisor[] = [];
  private readonly tooLarge = new Set<string>();
  private readonly second = once(async () =>
    this.clientOf(await this.backends.forLargeFiles!(), LARGE_FILE_MS),
  );
  private readonly third = once(async () => this.clientOf(await this.backends.forQueries!()));

  constructor(
    private readonly backends: Backends,
    private readonly symbolicator: Protocol,
    private readonly dir: string,
    private readonly context: Context,
  ) {
    this.first = this.clientOf(backends.backend);
  }

  /** Rejects if the first backend can't start. */
  async ready(): Promise<void> {
    await this.supervisors[0].running();
  }

  async with<T>(file: StagedFile, work: (client: SamplyClient) => Promise<T>): Promise<T> {
    if (!this.backends.forLargeFiles) return work(this.first);
    if (!this.tooLarge.has(file.path) && (file.size <= MAX_MODULE_BYTES || file.format === 'breakpad')) {
      try {
        return await work(this.first);
      } catch (error) {
        if (!((error as Error).cause instanceof OutOfMemory)) throw error;
        this.tooLarge.add(file.path);
      }
    }
    const client = await this.second().catch((error: unknown) => {
      this.context.signal.throwIfAborted();
      throw new SamplyUnavailable(
        `${file.name} is too large for the embedded samply, and needs the native one. ${errorText(error)}`,
      );
    });
    return work(client);
  }

  async query(endpoint: string, json: string, file: StagedFile): Promise<string> {
    const ask = (client: SamplyClient): Promise<string> => client.query(endpoint, json, file);
    return this.backends.forQueries ? ask(await this.third()) : this.with(file, ask);
  }

  async stop(): Promise<void> {
    await Promise.all(this.supervisors.map((supervisor) => supervisor.stop()));
  }

  private clientOf(backend: Backend, extraMs = 0): SamplyClient {
    const timeoutMs = samplyTimeoutMs(this.context.env);
    const supervisor = new Supervisor(backend, { dir: this.dir, timeoutMs }, this.context);
    this.supervisors.push(supervisor);
    return new SamplyClient(supervisor, this.symbolicator, timeoutMs + extraMs);
  }
}
