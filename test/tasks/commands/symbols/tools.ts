import { readFileSync, writeFileSync } from 'node:fs';
import { profsym } from '../../../support/cli';

const BUILD_TIMEOUT_MS = 30 * 60_000;

/** The real program. With a cold store and no PROFSYM_DUMP_SYMS, this builds it, once. */
export async function dumpSymsPath() {
  const env = { PROFSYM_HOME: process.env.TEST_NATIVE_STORE };
  const { code, stdout, stderr } = await profsym(['toolchain', 'fetch', 'dump_syms'], { env });
  if (code !== 0) throw new Error(stderr);
  return (process.env.PROFSYM_DUMP_SYMS = stdout.trim());
}

/** The arguments of a `beforeAll`. */
export const fetchDumpSyms = [dumpSymsPath, BUILD_TIMEOUT_MS];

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
