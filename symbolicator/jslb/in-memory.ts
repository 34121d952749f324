// For a profile whose format is beyond us: all that can be done without knowing its columns.
import { ENTRY_BYTES, HEADER_BYTES, headOf, isJslb, SlabType } from './layout';
import { readSlabTable } from './slab-table';

/** A JSLB file whose one slab is this JSON. */
export function asJslb(json: Buffer): Buffer {
  const root = { type: SlabType.Json, offset: HEADER_BYTES + ENTRY_BYTES, length: json.length };
  return Buffer.concat([headOf([root]), json]);
}

/** The JSON texts of a JSLB file, or a JSON file itself. */
export function jsonPartsOf(bytes: Buffer): Buffer[] {
  if (!isJslb(bytes)) return [bytes];
  const { slabs } = readSlabTable({ size: bytes.length, read: (into, at) => void bytes.copy(into, 0, at) });
  const texts = slabs.filter(({ type }) => type === SlabType.Json);
  return texts.map(({ offset, length }) => bytes.subarray(offset, offset + length));
}
