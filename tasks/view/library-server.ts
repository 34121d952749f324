import type { Library } from '../../symbolicator';
import type { Context } from '../context';
import { type Samply, type SamplyOptions, startSamply } from '../server';
import { type LibraryQuery, normalizeId, type SymbolFinder } from '../symbols';

type Known = NonNullable<SamplyOptions['libraries']>[number];

export interface LibraryServerOptions extends Pick<SamplyOptions, 'samply' | 'dir'> {
  finder: SymbolFinder;
  /** The libraries as the profile describes them, with their paths. Slow, so it is a last resort. */
  describedLibraries(): Promise<Library[]>;
}

/**
 * One samply, which knows the libraries that the Profiler has asked about so far. It learns of a library
 * only at its start, so it is restarted for each new one. That spares a search for all the others.
 */
export class LibraryServer {
  private readonly known = new Map<string, Promise<Known>>();
  private readonly found: Known[] = [];
  private running?: { samply: Samply; libraries: number };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly options: LibraryServerOptions,
    private readonly context: Context,
  ) {}

  /** Finds the library's symbols and binary, for the next request. */
  introduce(library: LibraryQuery): Promise<Known> {
    const key = `${library.debugName}/${library.breakpadId}`;
    if (!this.known.has(key)) this.known.set(key, this.find(library));
    return this.known.get(key)!;
  }

  /** One request at a time, so that a restart cuts none off. */
  ask(endpoint: string, request: unknown): Promise<string> {
    const answer = this.queue.then(async () => {
      const { url } = await this.start();
      const { signal } = this.context;
      return (await fetch(url + endpoint, { method: 'POST', body: JSON.stringify(request), signal })).text();
    });
    this.queue = answer.catch(() => this.stop());
    return answer;
  }

  async start(): Promise<Samply> {
    if (this.running?.libraries === this.found.length) return this.running.samply;
    await this.stop();
    const libraries = [...this.found];
    const samply = await startSamply({ ...this.options, libraries }, this.context);
    this.running = { samply, libraries: libraries.length };
    void samply.ended.then(() => this.running?.samply === samply && (this.running = undefined));
    return samply;
  }

  async stop(): Promise<void> {
    await this.running?.samply.stop();
    this.running = undefined;
  }

  private async find(asked: LibraryQuery): Promise<Known> {
    const { finder, describedLibraries } = this.options;
    const breakpadId = normalizeId(asked.breakpadId);
    if (!breakpadId) return {};
    let library = asked;
    let binary = await finder.findBinary(library);
    if (!binary) {
      library =
        (await describedLibraries()).find((each) => normalizeId(each.breakpadId) === breakpadId) ?? asked;
      binary = await finder.findBinary(library);
    }
    const symbolFile = (await finder.find(library)).files[0]?.path;
    const known = { debugName: asked.debugName, breakpadId, path: binary, symbolFile };
    if (binary ?? symbolFile) this.found.push(known);
    return known;
  }
}
