// Both tables are lists of entries: a length, an id, and a body. One kind of entry (CIE) has what functions share,
// and the other (FDE) describes one function and points at its CIE. See DWARF 5, 6.4.1, and the LSB's "Exception Frames".
//
//                 id of a CIE    id of an FDE
//   .debug_frame  0xffffffff     its CIE's offset
//   .eh_frame     0              the distance back to its CIE

const DEBUG_CIE = 0xffffffff;
const HEAD_SIZE = 8;

/** An .eh_frame of a little-endian 64-bit binary, with the functions of `debugFrame` added. */
export function joinFrameTables(ehFrame: Buffer, debugFrame: Buffer, codeStart: bigint): Buffer {
  const parts = entriesOf(ehFrame).map(([, entry]) => entry);
  let end = parts.reduce((sum, { length }) => sum + length, 0);
  const add = (id: number, body: Buffer): void => {
    const head = Buffer.alloc(HEAD_SIZE);
    head.writeUInt32LE(body.length + 4, 0);
    head.writeUInt32LE(id, 4);
    parts.push(head, body);
    end += HEAD_SIZE + body.length;
  };

  const entries = entriesOf(debugFrame);
  const moved = new Map<number, number>();
  for (const [at, entry] of entries) {
    const body = entry.subarray(HEAD_SIZE);
    // A version, then letters that would change the meaning of the rest.
    if (entry.readUInt32LE(4) !== DEBUG_CIE || body[1] !== 0) continue;
    moved.set(at, end);
    // Version 4 differs from 3 only in stating two sizes.
    add(0, body[0] === 4 ? Buffer.concat([Buffer.of(3, 0), body.subarray(4)]) : body);
  }
  for (const [, entry] of entries) {
    const common = moved.get(entry.readUInt32LE(4));
    if (common === undefined) continue;
    // A linker leaves the entry of a discarded function, with 0 or -1 for its address.
    const distance = entry.readBigUInt64LE(HEAD_SIZE) - codeStart;
    if (distance >= 0 && distance < 2 ** 31) add(end + 4 - common, entry.subarray(HEAD_SIZE));
  }
  return Buffer.concat([...parts, Buffer.alloc(4)]);
}

/** Each with its offset. A length of 0 ends the table. */
function entriesOf(table: Buffer): [number, Buffer][] {
  const entries: [number, Buffer][] = [];
  for (let at = 0; at + HEAD_SIZE <= table.length;) {
    const end = at + 4 + table.readUInt32LE(at);
    if (end < at + HEAD_SIZE || end > table.length) break;
    entries.push([at, table.subarray(at, end)]);
    at = end;
  }
  return entries;
}
