import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { type Context, errorText } from '../../base';
import type { Library } from '../../symbolicator';
import { type Backend, OutOfMemory, type RunningBackend, type StartOptions } from './backend';

/** samply failed one request. It has been stopped, and the next request starts another. */
export class RequestFailed extends Error {
  constructor(
    message: string,
    readonly hung: boolean,
    cause: unknown,
  ) {
    super(message, { cause });
  }
}

/** No samply can be had, so nothing is worth asking again. */
export class SamplyUnavailable extends Error {}

export type Query = (endpoint: string, json: string) => Promise<Buffer[]>;

const START_ATTEMPTS = 2;

/** Keeps one samply running. */
export class Supervisor {
  private current?: Promise<RunningBackend>;
  private stopping: Promise<unknown> = Promise.resolve();
  private broken?: SamplyUnavailable;
  private readonly libraries: Library[] = [];
  private librariesAtStart = 0;
  private restarts = 0;

  constructor(
    readonly backend: Backend,
    private readonly options: Omit<StartOptions, 'libraries'>,
    private readonly context: Context,
  ) {}

  running(): Promise<RunningBackend> {
    if (this.broken) return Promise.reject(this.broken);
    return (this.current ??= this.start());
  }

  /** Rejects with a RequestFailed or with SamplyUnavailable, unless the run was aborted. */
  async use<T>(timeoutMs: number, work: (query: Query) => Promise<T>): Promise<T> {
    const started = this.running();
    const samply = await started;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const signal = AbortSignal.any([deadline.signal, this.context.signal]);
      setMaxListeners(0, signal);
      return await work((endpoint, json) => samply.query(endpoint, json, signal));
    } catch (error) {
      this.context.signal.throwIfAborted();
      const hung = deadline.signal.aborted;
      const cause = hung
        ? `samply gave no answer in ${Math.round(timeoutMs / 1000)} s`
        : await explain(error, samply);
      if (this.current === started) {
        if (this.restarts++ === 0) this.context.log.info(`${cause}. Restarting it.`);
        await this.stop();
      }
      throw new RequestFailed(cause, hung, error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Lists the library in the stub of every samply from now on. */
  introduce(library: Library): void {
    this.libraries.push(library);
  }

  async restartForIntroductions(): Promise<void> {
    if (this.librariesAtStart < this.libraries.length) await this.stop();
  }

  giveUp(cause: string): SamplyUnavailable {
    if (!this.broken) this.context.log.warn(`${cause}.`);
    return (this.broken ??= new SamplyUnavailable(cause));
  }

  async stop(): Promise<void> {
    const stopped = this.current?.then((samply) => samply.stop());
    this.current = undefined;
    await (this.stopping = Promise.allSettled([this.stopping, stopped]));
  }

  private async start(): Promise<RunningBackend> {
    await this.stopping;
    for (let attempt = 1; ; attempt++) {
      try {
        this.librariesAtStart = this.libraries.length;
        return await this.backend.start({ ...this.options, libraries: this.libraries }, this.context);
      } catch (error) {
        this.context.signal.throwIfAborted();
        if (attempt === START_ATTEMPTS) throw this.giveUp(errorText(error));
      }
    }
  }
}

/** A closed socket says little; how samply ended says more. */
async function explain(error: unknown, samply: RunningBackend): Promise<string> {
  if (error instanceof OutOfMemory) return `samply ${error.message}`;
  const ending = await Promise.race([samply.ended, delay(50)]);
  return ending ? `samply ${ending}` : `samply failed: ${errorText(error)}`;
}
