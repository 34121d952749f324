import { Semaphore } from 'async-mutex';
import { errorText, once, oncePerKey } from '../../../base';
import { type Entry, entryOnDisk, idsOf } from '../entry';
import { rethrowWriteError } from '../errors';
import { cacheNameOf, placeOf } from '../location';
import type { Workspace } from '../workspace';
import { fetchFile, HttpError } from './fetch';
import type { Candidates, IdentifiedLibrary, SymbolIndex, Wanted } from './source';

const PARALLEL_DOWNLOADS = 8;
const ABSENT = [404, 410];
/** S3 answers 403 for a file that it lacks, and Mozilla's server 400 for a name that it dislikes. */
const MAYBE_ABSENT = [400, 403];

/** No server has it, and none can dislike its name. */
const PROBE: IdentifiedLibrary = {
  id: `${'1'.repeat(32)}0`,
  breakpadId: `${'1'.repeat(32)}0`,
  codeId: '1'.repeat(40),
  ...{ debugName: 'probe.pdb', name: '', path: '', debugPath: '', arch: null, isPublic: true },
};

/** The encoded paths below the server's URL at which one file may lie. */
export type Spellings = string[];

/** The files that may serve a library, best first. */
export type Layout = (library: IdentifiedLibrary, wanted: Wanted) => Spellings[];

/** Gives the first of a library's files that the cache or the server has. Each is fetched once. */
export function symbolServer(
  base: string,
  layout: Layout,
  workspace: Workspace,
  attempts?: number,
): SymbolIndex {
  const { cache, context } = workspace;
  const downloads = new Semaphore(PARALLEL_DOWNLOADS);
  const fetched = new Map<string, Promise<Entry | HttpError | undefined>>();
  // Each library would wait out every retry on a dead server. One that has answered may fail more often.
  let failuresLeft = 2;
  let lastFailure: unknown;
  let hasServed = false;

  function complain(error: unknown): never {
    if (!lastFailure && !context.signal.aborted) {
      context.log.warn(`Can't fetch symbols from ${placeOf(base)}: ${errorText(error)}.`);
    }
    throw (lastFailure = error);
  }

  /** Gives the file, nothing, or a refusal that may mean nothing. */
  async function ask(path: string): Promise<string | HttpError | undefined> {
    if (failuresLeft <= 0) throw lastFailure;
    const url = new URL(base);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${path}`;
    const answer = await fetchFile(url.href, workspace, attempts).catch((error: unknown) => {
      rethrowWriteError(error);
      failuresLeft = error instanceof HttpError ? PARALLEL_DOWNLOADS : failuresLeft - 1;
      if (error instanceof HttpError && MAYBE_ABSENT.includes(error.httpStatus)) return error;
      return error instanceof HttpError && ABSENT.includes(error.httpStatus) ? undefined : complain(error);
    });
    failuresLeft = PARALLEL_DOWNLOADS;
    hasServed ||= !(answer instanceof HttpError);
    return answer;
  }

  const markAsServer = once(async () => cache.mark(serverKey(base)));

  async function obtain(spellings: Spellings, id: string): Promise<Entry | HttpError | undefined> {
    const [key, name] = [['download', cacheNameOf(base), spellings[0]], decodeURIComponent(spellings[0])];
    const cached = await cache.get(key);
    hasServed ||= cached !== undefined;
    if (cached) return entryOnDisk(name, cached, workspace);

    let answer;
    for (const path of spellings) {
      answer = await downloads.runExclusive(() => ask(path));
      if (typeof answer === 'string') break;
    }
    if (typeof answer !== 'string') return answer;
    const entry = entryOnDisk(name, answer, workspace);
    const found = await entry.inspect();
    if (found.failure === undefined && !found.info.endsMidLine && idsOf(found.info).includes(id)) {
      cache.put(key, found.path);
      await markAsServer();
    }
    return entry;
  }

  const probe = once(() => ask(layout(PROBE, 'symbols')[0][0]).catch(rethrowWriteError));

  /** A refusal counts against the server only if it serves nothing: no other library, and no plain "not found". */
  async function judge(refusal: HttpError): Promise<Candidates['problem']> {
    if (!hasServed) await workspace.waitForOtherSearches();
    if (!hasServed) await probe();
    return hasServed ? { status: 'missing', detail: `it answers ${refusal.message}` } : complain(refusal);
  }

  return {
    async search(library, wanted) {
      let refusal;
      for (const spellings of layout(library, wanted)) {
        const answer = await oncePerKey(fetched, spellings[0], () => obtain(spellings, library.id));
        if (answer instanceof HttpError) refusal = answer;
        else if (answer) return { entries: [answer] };
      }
      return { entries: [], problem: refusal && (await judge(refusal)) };
    },
  };
}

/** It is marked once the URL has served a symbol file. */
export const serverKey = (url: string): string[] => ['server', cacheNameOf(url)];

/** NAME/ID/FILE, unless the name would reach beyond the server's folder, or is no file's: [vdso], //anon. */
export function storePaths(name: string, id: string, files: string[]): Spellings[] {
  if (/^\.*$|^\[|[/\\]|\p{Cs}/u.test(name)) return [];
  return [files.map((file) => [name, id, file].map(encodeURIComponent).join('/'))];
}
