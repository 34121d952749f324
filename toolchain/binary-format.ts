// Just enough of ELF, Mach-O and PE to tell what a program runs on.
import type { Platform } from './platform';

const ELF_64_LITTLE = '7f454c460201';
const ELF_CPUS: Record<number, Platform> = { 62: 'linux-x64', 183: 'linux-arm64' };
const ELF_INTERPRETER = 3;
const MACH_O_64 = 'cffaedfe';
const MACH_O_CPUS: Record<number, Platform> = { 0x1000007: 'darwin-x64', 0x100000c: 'darwin-arm64' };
const PE_X86_64 = '504500006486';

/** The platform for which these bytes are a program, if it is one of ours. */
export function binaryPlatform(bytes: Buffer): Platform | undefined {
  const has = (hex: string, at = 0): boolean => bytes.toString('hex', at, at + hex.length / 2) === hex;
  if (bytes.length < 64) return undefined;
  if (has(ELF_64_LITTLE)) return ELF_CPUS[bytes.readUInt16LE(18)];
  if (has(MACH_O_64)) return MACH_O_CPUS[bytes.readUInt32LE(4)];
  return has('4d5a') && has(PE_X86_64, bytes.readUInt32LE(60)) ? 'win32-x64' : undefined;
}

/** Whether a 64-bit ELF program asks for no loader, and so for no library of the system. */
export function isStaticElf(bytes: Buffer): boolean {
  const first = Number(bytes.readBigUInt64LE(32));
  const size = bytes.readUInt16LE(54);
  const headers = Array.from({ length: bytes.readUInt16LE(56) }, (_, index) => first + index * size);
  return headers.every((at) => at + 4 <= bytes.length && bytes.readUInt32LE(at) !== ELF_INTERPRETER);
}
