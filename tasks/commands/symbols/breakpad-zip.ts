import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { replaceFile } from '../../../base';
import { readUtf8 } from '../../binaries/text';

/** A fixed local time, so that equal symbols give an equal zip in any time zone. */
const ENTRY_OPTIONS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, mode: 0o100644 };

export interface Module {
  debugName: string;
  breakpadId: string;
  symFile: string;
}

/** Writes each module as NAME/ID/NAME.sym. */
export function writeBreakpadZip(target: string, modules: Module[], signal: AbortSignal): Promise<void> {
  const entries = new Map(modules.map((module) => [entryName(module), module]));
  return replaceFile(target, (temp) => {
    const zip = new ZipFile();
    const output = zip.outputStream as Readable;
    const fail = (error: Error): void => void output.destroy(error);
    zip.on('error', fail);
    for (const name of [...entries.keys()].sort()) {
      zip.addReadStreamLazy(name, ENTRY_OPTIONS, (give) =>
        give(null, Readable.from(symContent(entries.get(name)!)).on('error', fail)),
      );
    }
    zip.end();
    return pipeline(output, createWriteStream(temp), { signal });
  });
}

function entryName({ debugName, breakpadId }: Module): string {
  return `${debugName}/${breakpadId}/${debugName.replace(/\.pdb$/i, '')}.sym`;
}

/** dump_syms calls the module after the file that it read, such as libfoo.so.debug. That is put right. */
async function* symContent({ debugName, symFile }: Module): AsyncGenerator<Buffer> {
  let isFirst = true;
  for await (const chunk of readUtf8(symFile)) {
    const line = isFirst && /^(MODULE \S+ \S+ \S+ )[^\r\n]*/.exec(chunk.toString('latin1', 0, 4096));
    yield* line ? [Buffer.from(line[1] + debugName), chunk.subarray(line[0].length)] : [chunk];
    isFirst = false;
  }
}
