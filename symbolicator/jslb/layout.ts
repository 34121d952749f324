// JSLB (JSON slabs) is JSON whose large parts lie beside it, as typed arrays or as more JSON. All is little-endian.
//
//   magic, version, count, root │ type, offset, length │ ... │ slab │ slab │ ...
//
// The root is a JSON slab. In any JSON slab, {"$s":N} stands for slab N.

export const MAGIC = Buffer.from([0xdc, 0xdf, 0x4a, 0x53, 0x4c, 0x42, 0x01, 0x00]);
export const VERSION = 1;
export const HEADER_BYTES = 20;
export const ENTRY_BYTES = 12;
/** Offsets and lengths have 32 bits. */
export const MAX_FILE_BYTES = 2 ** 32 - 1;
export const PLACEHOLDER_KEY = '$s';

export const enum SlabType {
  Int8,
  Uint8,
  Int16,
  Uint16,
  Int32,
  Uint32,
  Float32,
  Float64,
  Int64,
  Uint64,
  Json,
}

/** By type. Every platform that we run on is little-endian too. */
export const ARRAY_TYPES: readonly { BYTES_PER_ELEMENT: number }[] = [
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
];

export type NumberArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

export interface Slab {
  type: SlabType;
  offset: number;
  length: number;
}

export const bytesPerValue = (type: SlabType): number => ARRAY_TYPES[type]?.BYTES_PER_ELEMENT ?? 1;

export const isJslb = (head: Buffer): boolean => MAGIC.equals(head.subarray(0, MAGIC.length));

export const placeholder = (slab: number): string => `{"${PLACEHOLDER_KEY}":${slab}}`;

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** All that comes before the slabs. The last of them is the root. */
export function headOf(slabs: Slab[]): Buffer {
  const entries = slabs.flatMap(({ type, offset, length }) => [type, offset, length]);
  return Buffer.concat([
    MAGIC,
    bytesOf(Uint32Array.from([VERSION, slabs.length, slabs.length - 1].concat(entries))),
  ]);
}
