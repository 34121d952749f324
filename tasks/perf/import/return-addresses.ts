// A copy of a binary has no inode or times to vouch for it. But the capture's stacks hold addresses to which its
// functions return, and only in the build that ran does each of them follow a call.
import { open } from 'node:fs/promises';
import { withBytes } from '../../binaries/bytes';
import { ElfFile } from '../../binaries/elf-file';
import type { CodeMapping } from './mapped-files';
import type { PerfData } from './perf-data';
import { wordsIn } from './perf-header';
import { RecordType } from './perf-records';
import { walkTimeline } from './timeline';

const MAX_STACKS = 2000;
const MAX_OFFSETS = 2000;
/** A stack also holds some addresses that are neither a function's nor a call's. */
const MIN_FITTING = 0.9;
const [EM_X86_64, EM_AARCH64] = [62, 183];
/** Higher entries of a call chain say whose frames follow. The first of those is no return address. */
const FIRST_CONTEXT = 2n ** 64n - 4095n;

/** By the place of each mapping: the offsets into its file that lie on the capture's stacks. */
export async function findReturnOffsets(
  data: PerfData,
  signal: AbortSignal,
): Promise<Map<number, Set<number>>> {
  const offsets = new Map<number, Set<number>>();
  const byProcess = new Map<number, CodeMapping[]>();
  for (const mapping of data.files.flatMap(({ mappings }) => mappings)) {
    if (!byProcess.get(mapping.pid)?.push(mapping)) byProcess.set(mapping.pid, [mapping]);
  }
  const stride = Math.ceil(data.samples / MAX_STACKS);
  let count = 0;
  await using file = await open(data.path);
  await walkTimeline(file, data, signal, {
    record(type, record) {
      // A forked process has its parent's code.
      const [pid, parent] = type === RecordType.fork ? [8, 12].map((at) => record.readInt32LE(at)) : [];
      if (pid !== parent && !byProcess.has(pid)) byProcess.set(pid, byProcess.get(parent) ?? []);
    },
    sample({ pid, time, callChain, stack }) {
      if (count++ % stride !== 0) return;
      const mappings = byProcess.get(pid)?.filter((mapping) => mapping.time <= time) ?? [];
      const callers = wordsIn(callChain).filter(
        (_, index, all) => index > 0 && all[index - 1] < FIRST_CONTEXT,
      );
      for (const word of new Set([...callers, ...wordsIn(stack)])) {
        const mapping = mappings.findLast(
          ({ address, length }) => word >= address && word - address < length,
        );
        if (!mapping) continue;
        const found = offsets.get(mapping.at) ?? new Set<number>();
        offsets.set(mapping.at, found.add(mapping.offset + Number(word - mapping.address)));
      }
    },
  });
  return offsets;
}

export function returnsFit(binary: string, offsets: number[]): boolean {
  return withBytes(binary, (bytes) => {
    const elf = new ElfFile(bytes);
    const text = elf.sectionNamed('.text');
    if (!text || ![EM_X86_64, EM_AARCH64].includes(elf.machine)) return false;
    const isX86 = elf.machine === EM_X86_64;
    const inCode = [...new Set(offsets)].filter(
      (at) => at >= text.offset + 8 && at < text.offset + text.size,
    );
    let [calls, others] = [0, 0];
    for (const at of inCode.slice(0, MAX_OFFSETS)) {
      const before = bytes.read(at - 8, 8);
      if (isX86 ? endsInX86Call(before) : endsInArmCall(before)) calls++;
      // A pointer to a function proves nothing either way.
      else if (!(isX86 ? mayEndX86Function(before, at) : mayEndArmFunction(before))) others++;
    }
    return calls > 0 && calls >= (calls + others) * MIN_FITTING;
  });
}

/** E8 and a distance; or FF, a byte with 2 in its middle field, and up to five more. */
function endsInX86Call(code: Buffer): boolean {
  const isIndirect = (at: number): boolean => code[at] === 0xff && (code[at + 1] & 0x38) === 0x10;
  return code[3] === 0xe8 || [1, 2, 4, 5, 6].some(isIndirect);
}

/** Functions are aligned, or follow a return or a jump. */
function mayEndX86Function(code: Buffer, end: number): boolean {
  return end % 16 === 0 || code[7] === 0xc3 || code[3] === 0xe9;
}

/** BL or BLR. */
function endsInArmCall(code: Buffer): boolean {
  const word = code.readUInt32LE(4);
  return word >>> 26 === 0x25 || word >>> 10 === 0x358fc0;
}

/** B, RET, NOP or padding. */
function mayEndArmFunction(code: Buffer): boolean {
  const word = code.readUInt32LE(4);
  return word >>> 26 === 5 || [0xd65f03c0, 0xd503201f, 0].includes(word);
}
