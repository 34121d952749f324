// JSLB, and the newer processed formats, written and read the plain way. None of it is the product's code.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const MAGIC = Buffer.from('dcdf4a534c420100', 'hex');
export const TYPES = [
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
export const JSON_TYPE = 10;

/** `slabs` are pairs of a type and bytes or text. The last is the root. */
export function packSlabs(slabs) {
  const parts = [];
  let offset = 20 + 12 * slabs.length;
  const entries = slabs.flatMap(([type, content]) => {
    const [padding, bytes] = [Buffer.alloc(-offset & 7), Buffer.from(content)];
    parts.push(padding, bytes);
    offset += padding.length + bytes.length;
    return [type, offset - bytes.length, bytes.length];
  });
  const header = Uint32Array.from([1, slabs.length, slabs.length - 1, ...entries]);
  return Buffer.concat([MAGIC, Buffer.from(header.buffer), ...parts]);
}

/** Each typed array becomes a slab, and so does each list or object for which `splits` says so. */
export function encodeJslb(root, splits = (_value) => false) {
  const slabs = [];
  const addJson = (top) => {
    const text = JSON.stringify(top, (_, value) => {
      if (ArrayBuffer.isView(value)) {
        const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
        return { $s: slabs.push([TYPES.indexOf(value.constructor), bytes]) - 1 };
      }
      return value !== top && value && typeof value === 'object' && splits(value)
        ? { $s: addJson(value) }
        : value;
    });
    return slabs.push([JSON_TYPE, text]) - 1;
  };
  addJson(root);
  return packSlabs(slabs);
}

/** It throws for a slab that is not aligned, as the Profiler does. */
export function decodeJslb(content) {
  const bytes = Buffer.from(new Uint8Array(content[0] === 0x1f ? gunzipSync(content) : content).buffer);
  if (!bytes.subarray(0, 8).equals(MAGIC)) throw new Error('This is no JSLB.');
  const slab = (index) => {
    if (index >= bytes.readUInt32LE(12)) throw new Error(`There is no slab ${index}.`);
    const [type, offset, length] = [0, 4, 8].map((at) => bytes.readUInt32LE(20 + index * 12 + at));
    if (type !== JSON_TYPE)
      return new TYPES[type](bytes.buffer, offset, length / TYPES[type].BYTES_PER_ELEMENT);
    return JSON.parse(bytes.toString('utf8', offset, offset + length), (_, value) =>
      value?.$s !== undefined && Object.keys(value).length === 1 ? slab(value.$s) : value,
    );
  };
  return slab(bytes.readUInt32LE(16));
}

/** With lists in place of typed arrays. */
export const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? Array.from(part, Number) : part)),
  );

export const readJslb = (file) => decodeJslb(readFileSync(file));

const FRAME_BITS = {
  address: 2,
  lib: 2,
  category: 4,
  subcategory: 4,
  nativeSymbol: 8,
  line: 16,
  column: 32,
  originalLocation: 64,
};
const FUNC_BITS = { resource: 4, source: 8, lineNumber: 16, columnNumber: 32, originalLocation: 64 };
const MINUS_ONE = ['address', 'lib', 'resource'];

function withFlags(table, bits, yesOrNo) {
  const flags = Array.from({ length: table.length }, () => 0);
  const result = { ...table, flags };
  for (const [name, bit] of Object.entries(yesOrNo)) {
    table[name].forEach((value, row) => (flags[row] |= value ? bit : 0));
    delete result[name];
  }
  for (const [name, bit] of Object.entries(bits)) {
    result[name] = flags.map((_, row) => {
      const value = table[name]?.[row] ?? -1;
      if (value !== -1) flags[row] |= bit;
      return Math.max(value, 0);
    });
  }
  return result;
}

function withoutFlags({ flags, ...table }, bits, yesOrNo) {
  for (const [name, value] of Object.entries(yesOrNo)) table[name] = flags.map(value);
  for (const [name, bit] of Object.entries(bits))
    table[name] = table[name].map((value, row) =>
      flags[row] & bit ? value : MINUS_ONE.includes(name) ? -1 : null,
    );
  return table;
}

/** The tables of a format 70 profile, as a later format has them. */
export function upgradeTo(version, { meta, shared, ...profile }) {
  const { frameTable, funcTable, nativeSymbols } = shared;
  shared = { ...shared };
  if (version >= 71) {
    shared.frameTable = withFlags(frameTable, FRAME_BITS, { inlineDepth: 1 });
    shared.frameTable.innerWindowID = frameTable.innerWindowID.map((id) => id ?? 0);
  }
  if (version >= 74)
    shared.nativeSymbols = {
      ...nativeSymbols,
      functionSize: nativeSymbols.functionSize.map((size) => size ?? -1),
    };
  if (version >= 75) shared.funcTable = withFlags(funcTable, FUNC_BITS, { isJS: 1, relevantForJS: 2 });
  return { meta: { ...meta, preprocessedProfileVersion: version }, ...profile, shared };
}

/** The reverse, so that one set of helpers reads every result. An inline depth is 0 or 1. */
export function asFormat70(result) {
  const profile = plain(result);
  const { meta, shared } = profile;
  const version = meta.preprocessedProfileVersion;
  if (version >= 71)
    shared.frameTable = withoutFlags(shared.frameTable, FRAME_BITS, { inlineDepth: (flags) => flags & 1 });
  if (version >= 75) {
    const yesOrNo = { isJS: (flags) => (flags & 1) > 0, relevantForJS: (flags) => (flags & 2) > 0 };
    shared.funcTable = withoutFlags(shared.funcTable, FUNC_BITS, yesOrNo);
  }
  return profile;
}

/** With the typed columns that the Profiler gives a format 75 profile when it saves JSLB. */
export function withTypedColumns({ shared, threads, counters, ...profile }) {
  const typed = (table, types, usual) =>
    Object.fromEntries(
      Object.entries(table).map(([name, column]) => {
        const Type = Array.isArray(column) && (types[name] ?? usual);
        return [name, Type ? Type.from(column) : column];
      }),
    );
  const times = {
    time: Float64Array,
    timeDeltas: Float64Array,
    startTime: Float64Array,
    endTime: Float64Array,
  };
  const types = {
    flags: Uint8Array,
    address: Uint32Array,
    category: Uint8Array,
    subcategory: Uint8Array,
    innerWindowID: Float64Array,
  };
  const tables = ['stackTable', 'frameTable', 'funcTable', 'nativeSymbols'].map((name) => [
    name,
    typed(shared[name], types, Int32Array),
  ]);
  return {
    ...profile,
    shared: { ...shared, ...Object.fromEntries(tables) },
    counters: counters?.map((counter) => ({ ...counter, samples: typed(counter.samples, times) })),
    threads: threads.map((thread) => ({
      ...thread,
      samples: typed(thread.samples, times),
      markers: typed(thread.markers, times),
    })),
  };
}

/** As the Profiler saves it: the threads and the strings are slabs of their own. */
export function saveAsJslb(profile) {
  const typed = withTypedColumns(profile);
  return encodeJslb(typed, (value) => value === typed.threads || value === typed.shared.stringArray);
}
