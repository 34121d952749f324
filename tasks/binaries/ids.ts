// A Breakpad id is a GUID in 32 hex digits, then an age, which only PDBs raise above 0.

/** The id as samply writes it; undefined if it is empty, malformed or all zeros. */
export function normalizeId(id: string): string | undefined {
  const match = /^([0-9A-F]{32})([0-9A-F]{1,8})$/.exec(id.toUpperCase());
  if (!match || /^0+$/.test(match[1])) return undefined;
  return match[1] + hexAge(parseInt(match[2], 16));
}

export function isWindowsId(id: string): boolean {
  return id.slice(32) !== '0';
}

/**
 * Whether two ELF build ids differ, though the 16 bytes in their Breakpad ids may not: BOLT changes only the last bit.
 * perf cuts or pads an id to 20 bytes, so only the bytes that both have count.
 */
export function buildIdsDiffer(a?: string | null, b?: string | null): boolean {
  const length = Math.min(a?.length ?? 0, b?.length ?? 0);
  return length > 32 && a!.slice(0, length).toLowerCase() !== b!.slice(0, length).toLowerCase();
}

/** ELF build ids are cut or padded to 16 bytes and read as a GUID, whose first three fields are numbers. */
export function idFromGuid(bytes: Buffer, littleEndian: boolean, age = 0): string {
  const guid = Buffer.alloc(16);
  bytes.copy(guid, 0, 0, 16);
  if (littleEndian) {
    guid.subarray(0, 4).swap32();
    guid.subarray(4, 8).swap16();
  }
  return guid.toString('hex').toUpperCase() + hexAge(age);
}

function hexAge(age: number): string {
  return age.toString(16).toUpperCase();
}
