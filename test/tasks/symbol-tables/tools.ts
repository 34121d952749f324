import { readFileSync, writeFileSync } from 'node:fs';
import { profsym } from '../../support/cli';

const BUILD_TIMEOUT_MS = 30 * 60_000;

/** The arguments of a `beforeAll`. With a cold store this builds dump_syms, once. */
export const fetchDumpSyms = [
  async () => {
    const { code, stderr } = await profsym(['toolchain', 'fetch', 'dump_syms']);
    if (code !== 0) throw new Error(stderr);
  },
  BUILD_TIMEOUT_MS,
];

/** Joins thin Mach-O files into a universal one. */
export function makeUniversal(parts, file) {
  const slot = 1 << 17;
  const universal = Buffer.alloc(slot * (parts.length + 1));
  const words = parts.flatMap((part, index) => {
    const thin = readFileSync(part);
    thin.copy(universal, slot * (index + 1));
    return [thin.readUInt32LE(4), thin.readUInt32LE(8), slot * (index + 1), thin.length, 14];
  });
  [0xcafebabe, parts.length, ...words].forEach((word, index) => universal.writeUInt32BE(word, index * 4));
  writeFileSync(file, universal);
  return file;
}
