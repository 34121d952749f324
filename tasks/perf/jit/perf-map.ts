// A perf map has a line for each function: START SIZE NAME, with both numbers in hex.
import { readFile, stat } from 'node:fs/promises';
import type { JitCode } from './jit-code';

const MAX_MAP_BYTES = 256 << 20;
const LINE = /^\ufeff?(?:0x)?([\da-f]{1,16}) (?:0x)?([\da-f]{1,16}) ([^\0\r\n]+)/gim;

export const mapName = (pid: number): string => `perf-${pid}.map`;
/** Runtimes and samply both take this folder, whatever TMPDIR says. */
export const mapInTmp = (pid: number): string => `/tmp/${mapName(pid)}`;

export async function readPerfMap(file: string): Promise<JitCode[]> {
  if ((await stat(file)).size > MAX_MAP_BYTES) {
    throw new Error(`it is larger than the limit of ${MAX_MAP_BYTES >> 20} MiB`);
  }
  return Array.from((await readFile(file, 'utf8')).matchAll(LINE), ([, address, size, name]) => {
    const start = parseInt(address, 16);
    return { start, end: start + parseInt(size, 16), name };
  });
}
