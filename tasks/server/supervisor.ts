import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Library, LibraryAnswer, LibraryRequest, Symbolicator } from '../../symbolicator';
import type { Context } from '../context';
import { errorText } from '../system/errors';
import { type Samply, type SamplyOptions, startSamply } from './samply';

/** samply failed one request. It has been stopped, and the next request starts another. */
export class Fault extends Error {
  constructor(
    cause: string,
    readonly hung = false,
  ) {
    super(cause);
  }
}

/** No samply can be had, so nothing is worth asking again. */
export class Broken extends Error {}

export type Client = Pick<Symbolicator, 'askServer' | 'askServerAboutAll'>;

const START_ATTEMPTS = 2;

/** Keeps one samply running. */
export class Supervisor {
  private current?: Promise<Samply>;
  private stopping: Promise<unknown> = Promise.resolve();
  private broken?: Broken;
  private readonly libraries: Library[] = [];
  private librariesAtStart = 0;
  private restarts = 0;

  constructor(
    private readonly options: Pick<SamplyOptions, 'samply' | 'dir' | 'timeoutMs'>,
    private readonly client: Client,
    private readonly context: Context,
  ) {}

  running(): Promise<Samply> {
    if (this.broken) return Promise.reject(this.broken);
    return (this.current ??= this.start());
  }

  /** Rejects with a Fault or with Broken, unless the run was aborted. */
  async ask(requests: LibraryRequest[], timeoutMs: number): Promise<LibraryAnswer[]> {
    const started = this.running();
    const samply = await started;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const { askServer, askServerAboutAll } = this.client;
      const signal = AbortSignal.any([deadline.signal, this.context.signal]);
      setMaxListeners(0, signal);
      return await (askServerAboutAll?.(samply.url, requests, signal) ??
        Promise.all(requests.map((request) => askServer(samply.url, request, signal))));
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
      throw new Fault(cause, hung);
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

  giveUp(cause: string): Broken {
    if (!this.broken) this.context.log.warn(`${cause}.`);
    return (this.broken ??= new Broken(cause));
  }

  async stop(): Promise<void> {
    const stopped = this.current?.then((samply) => samply.stop());
    this.current = undefined;
    await (this.stopping = Promise.allSettled([this.stopping, stopped]));
  }

  private async start(): Promise<Samply> {
    await this.stopping;
    for (let attempt = 1; ; attempt++) {
      try {
        this.librariesAtStart = this.libraries.length;
        return await startSamply({ ...this.options, libraries: this.libraries }, this.context);
      } catch (error) {
        this.context.signal.throwIfAborted();
        if (attempt === START_ATTEMPTS) throw this.giveUp(errorText(error));
      }
    }
  }
}

/** A closed socket says little; how samply ended says more. */
async function explain(error: unknown, samply: Samply): Promise<string> {
  const ending = await Promise.race([samply.ended, delay(50)]);
  return ending ? `samply ${ending}` : `samply failed: ${errorText(error)}`;
}
