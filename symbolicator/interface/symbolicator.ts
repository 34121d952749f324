// What a wrapper may rely on in any symbolicator with the same INTERFACE_VERSION.
// Jobs, requests, answers and results are plain data, so that they can cross worker threads.
import type { Comparison } from './comparison';
import type { Run, ThreadChoice } from './costs';
import type { Container, Format, Handling } from './formats';
import type { Imported } from './imported';
import type { Library } from './library';
import type { Resolver } from './resolver';
import type { LibraryStatus, Place, ProfileResult } from './result';
import type { SourceOptions } from './source-options';
import type { Thresholds } from './thresholds';

export const INTERFACE_VERSION = 2;

export interface Symbolicator {
  INTERFACE_VERSION: number;
  /** Whether `identify` is worth asking, from a file's first 4 KiB and its base name. It is cheap. */
  recognises(head: Uint8Array, name: string): boolean;
  /** Tells what a file is, reading no further than it must. `name` stands for its base name. Never throws for bad input. */
  identify(file: string, name?: string): Identity;
  /** Reads, symbolicates, judges and writes one profile. Every fault of the input or the disk is a finding. */
  processProfile(job: ProfileJob, lookUp?: LookUp, resolver?: Resolver): Promise<ProfileResult>;
  /** Says which functions made a benchmark slower or faster, or why that can't be told. Each side has a run at least. */
  compareRuns(name: string, base: Run[], next: Run[]): Comparison;
  /** Asks about several libraries in one /symbolicate/v5 request. Rejects if the reply is a refusal or garbage. */
  askAbout(requests: LibraryRequest[], send: (json: string) => Promise<Buffer[]>): Promise<LibraryAnswer[]>;
  /** Looks up on a server that someone else runs. It never rejects: a failure costs that library alone. */
  lookUpOnServer(serverUrl: string): LookUp;
  /** Joins the answers to the parts of a request that was split, in the parts' order. */
  joinSymbols(parts: Symbols[]): Symbols;
  /** Remembers answers, so that `lookUp` sees each address once, and one request per library at a time. */
  cacheLookUps(lookUp: LookUp): LookUp;
}

export type Identity =
  | ({ kind: 'profile'; format: Format } & Handling)
  | ({ kind: 'unsupported'; format: Format; message: string } & Handling)
  /** Sound JSON that is no profile, or a profile that says `symbolicationNotSupported`. */
  | { kind: 'look-alike'; reason: string }
  /** Empty, no JSON, or broken before it says what it is. */
  | { kind: 'unreadable'; message: string; resemblesProfile: boolean };

export interface ProfileJob {
  input: string;
  /** What the user calls it, if `input` is a temporary file. A format without a mark may go by that. */
  name?: string;
  /** Without it, the profile is only judged. The caller names a temporary file, and moves it into place. */
  output?: {
    path: string;
    gzip: boolean;
    onlyIfImproved: boolean;
    /** By default the input's. */
    container?: Container;
  };
  /** Where thread data goes once `memoryBudget` bytes of it are held. */
  tempDir: string;
  memoryBudget?: number;
  thresholds?: Partial<Thresholds>;
  sources?: SourceOptions;
  /** Measures these threads for a comparison. */
  costs?: ThreadChoice;
  /** Label and text pairs for the Profiler's info panel, such as the settings of the capture. */
  info?: Record<string, string>;
  imported?: Imported;
}

export type LookUp = (request: LibraryRequest) => Promise<LibraryAnswer>;

export interface LibraryRequest {
  library: Library;
  /** Relative to the library, ascending, each once. */
  addresses: Uint32Array;
}

export interface LibraryAnswer {
  status: LibraryStatus;
  lookedIn: Place[];
  /** Present when a symbol file was found. */
  symbols?: Symbols;
  /** Why the server gave no answer for this library. It makes the profile `server-failed`. */
  serverFailure?: string;
  /** The next step, if the fault is neither the server's nor the file's. */
  serverAdvice?: string;
  /** The tool that gave `symbols`. */
  answeredBy?: string;
  missingFiles?: MissingFile[];
}

/** A file that holds a part of a library's debug information, and that our samply lacks. */
export interface MissingFile {
  /** samply looks for it under the name of the library's file and this. */
  suffix: string;
  /** As the debug information has it. */
  path: string;
  buildId?: string;
}

/** What lies at each address of a request, in the request's order. Opaque to the wrapper. */
export interface Symbols {
  strings: string[];
  /** Per address: where its function starts, and its size; -1 where unknown. */
  functionStart: Float64Array;
  functionSize: Float64Array;
  /** Address `i` has the frames from `firstFrame[i]` up to `firstFrame[i + 1]`, outermost first. */
  firstFrame: Uint32Array;
  /** Per frame: indexes into `strings`, and the line; -1 where unknown. */
  name: Int32Array;
  file: Int32Array;
  line: Int32Array;
}
