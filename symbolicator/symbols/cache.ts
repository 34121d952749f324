import type { LibraryAnswer, LibraryRequest, LookUp, Symbols } from '../interface/symbolicator';
import { libraryKey } from '../model/libraries';
import { SymbolsBuilder } from './builder';

/** Keeps one reply far below the longest string that can be parsed. */
const ADDRESSES_PER_REQUEST = 100_000;

export function cacheLookUps(lookUp: LookUp): LookUp {
  const caches = new Map<string, LibraryCache>();
  return (request) => {
    const key = libraryKey(request.library);
    const cache = caches.get(key) ?? new LibraryCache(lookUp);
    caches.set(key, cache);
    return cache.answer(request);
  };
}

class LibraryCache {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly known = new Map<number, { symbols: Symbols; index: number }>();
  /** Answers enter `known` only when it is needed: many libraries are asked about just once. */
  private readonly notEntered: [Uint32Array, Symbols][] = [];
  private latestHit: LibraryAnswer | undefined;
  /** By path, since another profile may name a place where the library does lie. */
  private readonly misses = new Map<string, LibraryAnswer>();

  constructor(private readonly lookUp: LookUp) {}

  /** Requests are queued, so that each profits from those before it. */
  answer(request: LibraryRequest): Promise<LibraryAnswer> {
    const answer = this.queue.then(() => this.answerNow(request));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async answerNow({ library, addresses }: LibraryRequest): Promise<LibraryAnswer> {
    const paths = `${library.path}\0${library.debugPath}`;
    this.enterAnswers();
    const unknown = this.latestHit ? addresses.filter(this.isUnknown, this) : addresses;
    for (let start = 0; start < unknown.length || !this.latestHit; start += ADDRESSES_PER_REQUEST) {
      const asked = unknown.slice(start, start + ADDRESSES_PER_REQUEST);
      const earlierMiss = this.latestHit ? undefined : this.misses.get(paths);
      const answer = earlierMiss ?? (await this.lookUp({ library, addresses: asked }));
      const { symbols } = answer;
      if (!symbols) {
        this.misses.set(paths, answer);
        return answer;
      }
      // Later answers are joined with this one, and lack what it lacks.
      if (this.latestHit?.status !== 'incomplete') this.latestHit = answer;
      this.notEntered.push([asked, symbols]);
      if (asked.length === addresses.length) return answer;
    }
    this.enterAnswers();
    return { ...this.latestHit, symbols: this.recall(addresses) };
  }

  private isUnknown(address: number): boolean {
    return !this.known.has(address);
  }

  private enterAnswers(): void {
    for (const [addresses, symbols] of this.notEntered.splice(0)) {
      for (let index = 0; index < addresses.length; index++)
        this.known.set(addresses[index], { symbols, index });
    }
  }

  private recall(addresses: Uint32Array): Symbols {
    const builder = new SymbolsBuilder();
    for (let at = 0; at < addresses.length; at++) {
      const { symbols, index } = this.known.get(addresses[at])!;
      builder.copyAddress(symbols, index);
    }
    return builder.finish();
  }
}
