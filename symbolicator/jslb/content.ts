// Slabs are read in any order, which a packed file doesn't allow.
import { closeSync, fstatSync, openSync } from 'node:fs';
import { LimitError, ProfileError } from '../errors';
import { readHead, withFileBytes } from '../io/file-bytes';
import { readAt } from '../io/read-at';
import { copyBytes } from '../memory/arena';
import type { Spool } from '../model/spool';
import { isJslb, MAX_FILE_BYTES } from './layout';

export interface Content {
  size: number;
  /** Fills `into` with the bytes from `position` on. */
  read(into: Buffer, position: number): void;
}

/** Lends `use` what a JSLB file holds. A packed one that is not `unpacked` already goes to the spool's file. */
export function withContent<Result>(
  file: string,
  unpacked: Buffer | undefined,
  spool: Spool,
  use: (content: Content) => Result,
): Result {
  if (unpacked) {
    return use({
      size: unpacked.length,
      read: (into, at) => copyBytes(unpacked.subarray(at, at + into.length), into, 0),
    });
  }
  if (!isJslb(readHead(file))) return use(unpack(file, spool));
  const fd = openSync(file, 'r');
  try {
    return use(inFile(fd, 0, fstatSync(fd).size));
  } finally {
    closeSync(fd);
  }
}

function unpack(file: string, spool: Spool): Content {
  return withFileBytes(file, (next) => {
    const { fd, position } = spool.file.put(new Uint8Array());
    let size = 0;
    for (let chunk; (chunk = next()); spool.file.put(chunk)) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new LimitError("it unpacks to more than JSLB's limit of 4 GiB");
    }
    return inFile(fd, position, size);
  });
}

function inFile(fd: number, start: number, size: number): Content {
  return {
    size,
    read(into, position) {
      const count = readAt(fd, into, start + position);
      if (count < into.length) throw new ProfileError(`it is cut off at byte ${position + count}`);
    },
  };
}
