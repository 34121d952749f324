import type { Context } from '../../base';
import type { Library } from '../../symbolicator';

/** samply's look-up code: embedded as WebAssembly, or as a native server. */
export interface Backend {
  /** Its tool's name in the report. */
  tool: 'samply-wasm' | 'samply';
  /** How many requests it works on at one time. */
  parallel: number;
  /** Whether it may tell its token to any user of the machine, as an unpatched samply does. */
  isPublic?: boolean;
  /** Resolves once it can be asked. It is stopped when `context.signal` aborts, and on exit. */
  start(options: StartOptions, context: Context): Promise<RunningBackend>;
}

export interface StartOptions {
  /** A private folder, which holds the staged files. A restart may reuse it. */
  dir: string;
  /** The libraries that are not staged, and that it finds by their paths. */
  libraries: Library[];
  timeoutMs: number;
}

export interface RunningBackend {
  /** Sends JSON to an endpoint such as /symbolicate/v5, and gives the reply in pieces. */
  query(endpoint: string, json: string, signal: AbortSignal): Promise<Buffer[]>;
  /** How it ended, such as "was ended by SIGKILL". */
  ended: Promise<string>;
  stop(): Promise<void>;
}

/** A file is too large for the module. */
export class OutOfMemory extends Error {
  constructor() {
    super('ran out of memory');
  }
}
