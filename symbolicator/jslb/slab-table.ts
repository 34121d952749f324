import { LimitError, ProfileError } from '../errors';
import { overCount } from '../limits';
import type { Content } from './content';
import { bytesPerValue, ENTRY_BYTES, HEADER_BYTES, type Slab, SlabType } from './layout';

const MAX_SLABS = 1_000_000;

/** Reads a file's list of slabs. Past this, each lies whole inside the file. */
export function readSlabTable(content: Content): { slabs: Slab[]; root: number } {
  const header = bytesAt(content, 0, HEADER_BYTES);
  const [count, root] = [header.readUInt32LE(12), header.readUInt32LE(16)];
  if (count > MAX_SLABS) throw new LimitError(overCount('it', MAX_SLABS, 'slabs'));
  const table = bytesAt(content, HEADER_BYTES, count * ENTRY_BYTES);
  const slabs = Array.from({ length: count }, (_, index): Slab => {
    const [type, offset, length] = [0, 4, 8].map((at) => table.readUInt32LE(index * ENTRY_BYTES + at));
    if (type > SlabType.Json) throw new ProfileError(`slab ${index} has the unknown type ${type}`);
    if (length % bytesPerValue(type) !== 0) throw new ProfileError(`slab ${index} ends inside a number`);
    if (offset + length > content.size)
      throw new ProfileError(`it is cut off at byte ${content.size}, before the end of slab ${index}`);
    return { type, offset, length };
  });
  if (slabs[root]?.type !== SlabType.Json) throw new ProfileError(`its root, slab ${root}, is no JSON slab`);
  return { slabs, root };
}

function bytesAt(content: Content, position: number, length: number): Buffer {
  if (position + length > content.size)
    throw new ProfileError(`it is cut off at byte ${content.size}, inside its list of slabs`);
  const bytes = Buffer.allocUnsafe(length);
  content.read(bytes, position);
  return bytes;
}
