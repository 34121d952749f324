// A jitdump has a header, then records: a type (u32), a size (u32), a time (u64), and fields.
// See tools/perf/Documentation/jitdump-specification.txt in Linux.
import { fstatSync, ftruncateSync, readSync, writeSync } from 'node:fs';
import { openFile } from '../../../base';
import { cString } from '../../binaries/bytes';
import { JITDUMP_MAGIC } from '../../binaries/jitdump';
import type { JitCode } from './jit-code';

const HeaderAt = { version: 4, size: 8, pid: 20, end: 40 } as const;
/** A record for new code. The code itself follows the name. */
const LoadAt = { size: 4, time: 8, address: 32, codeSize: 40, name: 56 } as const;
const CODE_LOAD = 0;
const RECORD_HEADER_SIZE = 16;
const MAX_NAME_BYTES = 2048;
const MAX_RECORDS = 4_000_000;
/** samply reads each function's code, and adds up their sizes in 32 bits. */
const MAX_CODE_BYTES = { each: 64 << 20, all: 2 ** 31 };

export interface Jitdump {
  code: JitCode[];
  /** Of its first function, on the monotonic clock. */
  firstTime?: bigint;
}

/** Reads up to a cut or a fault, as samply does: a process that is killed leaves half a record. */
export function readJitdump(file: string): Jitdump {
  using input = openFile(file);
  const buffer = Buffer.alloc(LoadAt.name + MAX_NAME_BYTES);
  const read = (at: number): Buffer => buffer.subarray(0, readSync(input.fd, buffer, 0, buffer.length, at));
  const header = read(0);
  if (header.length < HeaderAt.end || header.toString('latin1', 0, 4) !== JITDUMP_MAGIC) {
    throw new Error('it is no jitdump');
  }
  const dump: Jitdump = { code: [] };
  const { size: end } = fstatSync(input.fd);
  for (let at = header.readUInt32LE(HeaderAt.size), count = 0; at + LoadAt.name <= end; count++) {
    if (count === MAX_RECORDS) throw new Error(`it has more than the limit of ${MAX_RECORDS} records`);
    const record = read(at);
    const size = record.readUInt32LE(LoadAt.size);
    if (size < RECORD_HEADER_SIZE || (at += size) > end) break;
    if (record.readUInt32LE(0) !== CODE_LOAD) continue;
    const [start, length] = [LoadAt.address, LoadAt.codeSize].map((at) => Number(record.readBigUInt64LE(at)));
    dump.firstTime ??= record.readBigUInt64LE(LoadAt.time);
    dump.code.push({ start, end: start + length, name: cString(record, LoadAt.name) });
  }
  return dump;
}

/** All of it is there from time 0. The code's bytes are holes in the file. */
export function writeJitdump(file: string, pid: number, code: JitCode[]): void {
  using output = openFile(file, 'w');
  const header = Buffer.alloc(HeaderAt.end);
  header.write(JITDUMP_MAGIC);
  header.writeUInt32LE(1, HeaderAt.version);
  header.writeUInt32LE(header.length, HeaderAt.size);
  header.writeInt32LE(pid, HeaderAt.pid);
  let at = writeSync(output.fd, header);
  for (const { start, end, name } of code) {
    if (end - start > MAX_CODE_BYTES.each || at > MAX_CODE_BYTES.all || !Number.isSafeInteger(end)) continue;
    const record = Buffer.concat([Buffer.alloc(LoadAt.name), Buffer.from(`${name}\0`)]);
    record.writeUInt32LE(record.length + end - start, LoadAt.size);
    record.writeBigUInt64LE(BigInt(start), LoadAt.address);
    record.writeBigUInt64LE(BigInt(end - start), LoadAt.codeSize);
    at += writeSync(output.fd, record, 0, record.length, at) + end - start;
  }
  ftruncateSync(output.fd, at);
}
