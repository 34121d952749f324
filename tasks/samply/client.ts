import { Semaphore } from 'async-mutex';
import type {
  Library,
  LibraryAnswer,
  LibraryRequest,
  MissingFile,
  Symbolicator,
  Symbols,
} from '../../symbolicator';
import type { SymbolFile } from '../symbols';
import { batched } from './batched';
import { type Backend, OutOfMemory } from './backend';
import { RequestFailed, type Supervisor } from './supervisor';

/** A hang costs a whole timeout, where a crash costs only a restart. */
const MAX_HANGS = 2;
const MIN_ATTEMPTS = 3;

/**
 * A native samply maps a .sym into memory for the length of a request, and each address pulls in 64 KiB or more of it.
 * With its index at hand another request costs little, so a large file is asked about in parts.
 */
const LARGE_SYM_BYTES = 128 * 2 ** 20;
const ADDRESSES_PER_PART = 1000;

/** A request costs more than the answer for a file this small, so those of several files go as one. */
const SMALL_FILE_BYTES = 2 ** 19;
const FEW_ADDRESSES = 1000;

export type Protocol = Pick<Symbolicator, 'askAbout' | 'joinSymbols'>;
type AskedFile = Pick<SymbolFile, 'format' | 'size'>;

/** Any working samply answers at once that it doesn't know this library. */
const PROBE: LibraryRequest = {
  library: libraryNamed('profsym-probe', '1'.repeat(33)),
  addresses: Uint32Array.of(0),
};

export function libraryNamed(debugName: string, breakpadId: string): Library {
  return { debugName, breakpadId, name: debugName, path: '', debugPath: '', codeId: null, arch: null };
}

/** Gets an answer out of a samply that may die, hang or talk nonsense. */
export class SamplyClient {
  readonly tool: Backend['tool'];
  private readonly slots: Semaphore;
  private readonly askWithOthers = batched((requests: LibraryRequest[]) =>
    this.slots.runExclusive(() => this.askOnce(requests, this.timeoutMs + 100 * requests.length)),
  );

  constructor(
    private readonly supervisor: Supervisor,
    private readonly symbolicator: Protocol,
    private readonly timeoutMs: number,
  ) {
    this.tool = supervisor.backend.tool;
    this.slots = new Semaphore(supervisor.backend.parallel);
  }

  /** Rejects with RequestFailed once it has given up on this library, and with SamplyUnavailable once on samply. */
  async ask(request: LibraryRequest, file?: AskedFile): Promise<LibraryAnswer> {
    const isSmall = file && file.size <= SMALL_FILE_BYTES && request.addresses.length <= FEW_ADDRESSES;
    try {
      if (isSmall) return await this.askWithOthers(request);
      return await this.slots.runExclusive(() => this.askInParts(request, file, false));
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
    }
    // A fault takes down every request in flight. Asked alone, only the one that caused it fails again.
    return this.alone(async () => {
      try {
        return await this.askInParts(request, file, true);
      } catch (error) {
        if (error instanceof RequestFailed) await this.probe();
        throw error;
      }
    });
  }

  /** Asks another endpoint, once. It may have to read all of the file's debug information. */
  async query(endpoint: string, json: string, { size }: AskedFile): Promise<string> {
    const timeoutMs = this.timeoutMs + size / 1000;
    const reply = await this.alone(() => this.supervisor.use(timeoutMs, (query) => query(endpoint, json)));
    return Buffer.concat(reply).toString();
  }

  /** For a library that samply can only find by what the profile says of it. */
  async introduce(library: Library): Promise<void> {
    this.supervisor.introduce(library);
    await this.alone(() => this.supervisor.restartForIntroductions());
  }

  /** Waits until no other request is in flight. */
  private alone<T>(work: () => Promise<T>): Promise<T> {
    return this.slots.runExclusive(work, this.supervisor.backend.parallel);
  }

  private askOnce(requests: LibraryRequest[], timeoutMs: number): Promise<LibraryAnswer[]> {
    return this.supervisor.use(timeoutMs, (query) =>
      this.symbolicator.askAbout(requests, (json) => query('/symbolicate/v5', json)),
    );
  }

  /** When it is alone, it halves the parts after each fault, down to a single address. */
  private async askInParts(
    request: LibraryRequest,
    file: AskedFile | undefined,
    isAlone: boolean,
  ): Promise<LibraryAnswer> {
    const { library, addresses } = request;
    const parts: Symbols[] = [];
    const missingFiles: MissingFile[] = [];
    const isLargeSym = file?.format === 'breakpad' && file.size > LARGE_SYM_BYTES;
    let [size, faultsInARow, hangs] = [isLargeSym ? ADDRESSES_PER_PART : addresses.length, 0, 0];
    for (let at = 0; ;) {
      const part = addresses.subarray(at, at + size);
      // Twenty times what samply needs, and more. Alone, a request waits for no other.
      const timeoutMs = (this.timeoutMs + (file?.size ?? 0) / 10_000 + part.length / 3) / (isAlone ? 2 : 1);
      try {
        const [answer] = await this.askOnce([{ library, addresses: part }], timeoutMs);
        if (!answer.symbols || part.length === addresses.length) return answer;
        parts.push(answer.symbols);
        missingFiles.push(...(answer.missingFiles ?? []));
        at += part.length;
        faultsInARow = 0;
        if (at === addresses.length)
          return { ...answer, missingFiles, symbols: this.symbolicator.joinSymbols(parts) };
      } catch (error) {
        // It is the file that takes the memory, however few the addresses.
        if (!isAlone || !(error instanceof RequestFailed) || error.cause instanceof OutOfMemory) throw error;
        faultsInARow++;
        if (error.hung) hangs++;
        if (hangs === MAX_HANGS || (part.length <= 1 && faultsInARow >= MIN_ATTEMPTS)) throw error;
        size = Math.ceil(part.length / 2);
      }
    }
  }

  /** Spares every other library the same long wait, if it is samply that is at fault. */
  private async probe(): Promise<void> {
    try {
      await this.askOnce([PROBE], this.timeoutMs / 2);
    } catch (error) {
      throw error instanceof RequestFailed
        ? this.supervisor.giveUp(`samply fails every request, even after a restart: ${error.message}`)
        : error;
    }
  }
}
