import { ProfileError } from '../../errors';
import { NONE } from '../../model/row-table';
import { blankFrame, FrameAt, internLibraryResource, plainFunc, type Tables } from '../../model/tables';
import { toBigInt } from '../protobuf';
import { categoryOf } from './categories';
import type { CallChainEntry, TraceFile } from './records';

/** Gives a function that turns a call chain into a stack of `tables`, or NONE if the chain is empty. */
export function stackInterner(
  tables: Tables,
  files: Map<number, TraceFile>,
): (callChain: CallChainEntry[]) => number {
  const known = new Map(
    [...files].map(([id, file]) => [id, { file, frames: new Map<number | bigint, number>() }]),
  );

  function frameOf({ fileId, symbolId, address }: CallChainEntry): number {
    const entry = known.get(fileId);
    if (!entry || symbolId >= entry.file.symbols.length) {
      throw new ProfileError(
        'the simpleperf trace is damaged: a sample names a file or symbol that it does not list',
      );
    }
    const { file, frames } = entry;
    const key = symbolId < 0 ? toBigInt(address) : symbolId;
    let frame = frames.get(key);
    if (frame === undefined) {
      const name =
        symbolId < 0 ? `${file.path.split(/[\\/]/).at(-1)}+0x${key.toString(16)}` : file.symbols[symbolId];
      frames.set(key, (frame = addFrame(tables, file.path, name)));
    }
    return frame;
  }

  return (callChain) =>
    callChain.reduceRight((prefix, entry) => tables.stacks.intern(prefix, frameOf(entry)), NONE);
}

/** A trace has no build ids, so its frames have no library or address that could be looked up later. */
function addFrame(tables: Tables, file: string, name: string): number {
  const resource = internLibraryResource(tables, file);
  const frame = blankFrame();
  frame[FrameAt.func] = tables.funcs.internValues(plainFunc(tables.strings.intern(name), { resource }));
  frame[FrameAt.category] = categoryOf(file, name);
  frame[FrameAt.subcategory] = 0;
  return tables.frames.internValues(frame);
}
