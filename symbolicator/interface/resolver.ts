// What another tool's profile needs from the symbol sources while it is converted.
import type { Library } from './library';

export interface Resolver {
  /** The library's own address at which the mapping begins. Undefined unless a file with its id shows that. */
  placeMapping(library: Library, mapping: Mapping): Promise<number | undefined>;
  mapScript(script: Script): Promise<MappedScript>;
}

/** A part of a library's file in a process's memory. Without a `length`, addresses are those of the linker. */
export interface Mapping {
  offset: number;
  length?: number;
}

/** Lines and columns count from 0 here, as in V8 and in source maps. */
export interface ScriptFunction {
  name: string;
  line: number;
  column: number;
}

export interface Script {
  url: string;
  functions: ScriptFunction[];
  /** Those in which samples fell. */
  lines: number[];
}

/** Each list is in the script's order, with null where the map doesn't tell. Both are empty without a map. */
export interface MappedScript {
  functions: ((ScriptFunction & { file: string }) | null)[];
  lines: ({ file: string; line: number } | null)[];
  /** Why a map that was found can't be used. */
  fault?: string;
}

/** What a converted profile was made of. */
export interface Conversion {
  /** Tells one input from another. */
  checksum: string;
  /** How many of its addresses and functions a `Resolver` placed. */
  placed: number;
}
