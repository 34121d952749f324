import type { Format } from '../interface/formats';
import type { Tables } from './tables';

export type JsonObject = Record<string, unknown>;

/** Members that are only passed on, each as its JSON text. */
export type RawMembers = Record<string, Uint8Array>;

/** A value that may be waiting on disk. `get` can be slow, and its result is not to be changed. */
export interface Spooled<Value> {
  get(): Value;
}

/** A table of one thread. NaN stands for null. */
export interface Columns {
  length: number;
  numbers: Record<string, Float64Array>;
  raw: RawMembers;
  /** For those of `numbers` that were slabs of a JSLB file, and will be again: their types. */
  slabTypes?: Record<string, number>;
}

export const HoleKind = { string: 0, stack: 1 } as const;

/** The JSON array of a thread's marker payloads, with its table indexes cut out, since those change. */
export interface Payloads {
  /** One that is too long for memory also comes in `chunks`, each valid until the next. */
  text: Spooled<Uint8Array> & { chunks?(): Iterable<Uint8Array> };
  /** Per hole, ascending: where in the text it is, what it refers to, and the index. */
  holeOffset: Float64Array;
  holeKind: Float64Array;
  holeValue: Float64Array;
}

export interface ThreadData {
  /** `numbers` has `stack`, and `weight` and `threadCPUDelta` where the profile has them. */
  samples: Columns;
  /** `numbers` has `stack`. */
  jsAllocations?: Columns;
  nativeAllocations?: Columns;
  /** `numbers` has `events`. Only profiles that began in a very old Firefox have it. */
  jsTracer?: Columns;
  /** `numbers` has `name`. */
  markers: Columns;
  payloads: Payloads;
  raw: RawMembers;
}

export interface Thread {
  /** The thread's small members: `name`, `processName`, `pid`, `tid` and so on. */
  info: JsonObject;
  data: Spooled<ThreadData>;
}

/** What a profile that is to be written as JSLB takes along. */
export interface KeptSlabs {
  /** Typed arrays that are only passed on. In any JSON text of the profile, `{"$s":N}` stands for the Nth. */
  arrays: { type: number; bytes: Spooled<Uint8Array> }[];
  /** How many columns of the threads have a slab type. */
  threadColumns: number;
}

/** The one form that every input takes: processed format 70, in columns. `meta` says which version to write. */
export interface Profile {
  meta: JsonObject;
  tables: Tables;
  threads: Thread[];
  /** The other top-level members, such as `counters` and `pages`. */
  raw: RawMembers;
  /** For a profile that came in a container: the format inside. */
  format?: Format;
  slabs?: KeptSlabs;
}
