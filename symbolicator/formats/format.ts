// What each entry of the registry says about its format.
import type { Container, Format, Handling } from '../interface/formats';
import type { Resolver } from '../interface/resolver';
import type { NextChunk } from '../io/file-bytes';
import type { Content } from '../jslb/content';
import type { JsonReader } from '../json/reader';
import type { JsonObject, Profile } from '../model/profile';
import type { Spool } from '../model/spool';
import type { OnFrames } from '../model/tables';

export interface FormatEntry extends Omit<Handling, 'gzip'> {
  /** Its name in reports. */
  family: string;
  /** Its name in messages. */
  title: string;
  /** For a binary or text format: the file's version, if it is one. 256 bytes must be enough to tell. */
  matchHead?(head: Head): number | undefined;
  /** For a text format without a mark: the same, from its first lines. */
  matchText?(text: TextStart): number | undefined;
  /** For a JSON format: the same, asked after each top-level key, so that identifying can stop early. */
  matchJson?(seen: JsonSeen): number | undefined;
  /** A JSON file that breaks after one of these top-level keys is taken for a broken profile. */
  typicalKeys?: string[];
  /** Other versions are refused. */
  versions?: { min: number; max: number };
  /** Throws a ProfileError for bad input. A format with an `importer` has none. */
  read?(input: Input): Profile;
  /** Stands for `read` in another tool's format. It may wait for the resolver, and then gives what fills the builder. */
  convert?(input: Pick<Input, 'json' | 'chunks'>, resolver?: Resolver): Promise<() => Profile>;
}

export interface TextStart {
  name: string;
  /** Its whole lines so far, and the start of the next. */
  lines: string[];
  rest: string;
  /** A longer look will follow, so a doubt counts as a match. */
  isGlimpse: boolean;
}

export interface Head {
  /** The file's base name. */
  name: string;
  /** The first bytes of the file, and of what it holds. They differ if it is gzip. */
  raw: Buffer;
  content: Buffer;
}

export interface JsonSeen {
  keys: ReadonlySet<string>;
  /** Empty until it has been passed. */
  meta: JsonObject;
}

/** A file, unpacked if it is gzip. A reader takes it in one of these ways. */
export interface Input {
  json<Result>(read: (reader: JsonReader) => Result): Result;
  chunks<Result>(read: (next: NextChunk) => Result): Result;
  bytes(): Buffer;
  ranges<Result>(read: (content: Content) => Result): Result;
  format: Format;
  /** The result's, if the job names one. */
  container?: Container;
  spool: Spool;
  /** A reader may call it once all frames are known, so that look-ups start early. */
  onFrames: OnFrames;
}
