// Records in the one form that samply reads right: every field that it needs, and none that it misreads.
import type { CodeMapping } from './mapped-files';
import { AttributeAt, EventFlag, EventType } from './perf-events';
import { words } from './perf-header';
import { Flags, LONGEST_BUILD_ID, Mmap2At, PROT_EXEC, RecordType } from './perf-records';
import { type Sample, SampleType, type Stamp } from './perf-samples';
import type { ThreadEnd } from './thread-ends';
import type { Timed } from './timeline';

const { identifier, ip, thread, time, cpu, period, callChain, raw, userRegisters, userStack } = SampleType;
const FIELDS = identifier | ip | thread | time | cpu | period | callChain | raw | userRegisters | userStack;
const LONGEST_RECORD = 0xfff8;
const NO_RAW = words(4);
const NO_REGISTERS = words(0);

/** A clock's, whatever the event: samply takes only the interval from them. */
export function attributesFor(intervalNs: number, registers: bigint, hasSwitches: boolean): Buffer {
  const bytes = Buffer.alloc(AttributeAt.size);
  bytes.writeUInt32LE(EventType.software, AttributeAt.type);
  bytes.writeUInt32LE(AttributeAt.size, AttributeAt.ownSize);
  bytes.writeBigUInt64LE(BigInt(intervalNs), AttributeAt.period);
  bytes.writeUInt32LE(FIELDS, AttributeAt.sampleType);
  bytes.writeUInt32LE(EventFlag.stampsAll | (hasSwitches ? EventFlag.switches : 0), AttributeAt.flags);
  bytes.writeBigUInt64LE(registers, AttributeAt.userRegisters);
  return bytes;
}

/** The record's parts. It has only the filled part of the stack dump, since samply would unwind into the rest. */
export function sampleRecord(sample: Timed<Sample>, id: number, weight: bigint): Buffer[] {
  const { flags, ip, time, cpu, callChain, registers } = sample;
  const head = words(
    0,
    id,
    ip,
    threadOf(sample),
    time,
    cpu,
    BigInt.asUintN(64, weight),
    callChain.length / 8,
  );
  const parts = [
    head,
    callChain,
    sample.raw.length > 0 ? sample.raw : NO_RAW,
    registers.length > 0 ? registers : NO_REGISTERS,
  ];
  const stack = sample.stack.subarray(0, Math.max(0, LONGEST_RECORD - sizeOf(parts) - 16));
  const size = words(stack.length);
  return withHeader(RecordType.sample, flags, [...parts, size, ...(stack.length > 0 ? [stack, size] : [])]);
}

/** `record` has a header, and no stamp. */
export function stamped(record: Buffer, stamp: Timed<Stamp>): Buffer[] {
  const parts = [Buffer.from(record), words(threadOf(stamp), stamp.time, stamp.cpu, 0)];
  return withHeader(record.readUInt32LE(0), record.readUInt16LE(4), parts);
}

export function exitRecord({ pid, tid, time }: ThreadEnd): Buffer[] {
  const record = words(RecordType.exit, threadOf({ pid, tid: pid }), threadOf({ pid: tid, tid }), time);
  return stamped(record, { pid, tid, time, cpu: 0 });
}

/** What samply is to see of a mapping. Without a `buildId`, it takes that of the file at `path`. */
export interface ShownMapping extends Pick<CodeMapping, 'address' | 'length' | 'offset'> {
  path: string;
  buildId?: string;
}

export function mappingRecord(
  recorded: Buffer,
  { address, length, offset, path, buildId }: ShownMapping,
): Buffer {
  const record = Buffer.alloc(Mmap2At.path + Math.ceil((Buffer.byteLength(path) + 1) / 8) * 8);
  const range = words(address, BigInt.asUintN(64, BigInt(length)), BigInt.asUintN(64, BigInt(offset)));
  recorded.copy(record, 0, 0, Mmap2At.address);
  range.copy(record, Mmap2At.address);
  record.writeUInt32LE(RecordType.mmap2, 0);
  record.writeUInt16LE(Flags.user | (buildId ? Flags.mmapBuildId : 0), 4);
  if (buildId) record[Mmap2At.idSize] = record.write(buildId, Mmap2At.buildId, LONGEST_BUILD_ID, 'hex');
  record.writeUInt32LE(PROT_EXEC, Mmap2At.protection);
  record.write(path, Mmap2At.path);
  return record;
}

function threadOf({ pid, tid }: Pick<Stamp, 'pid' | 'tid'>): bigint {
  return BigInt(pid >>> 0) | (BigInt(tid >>> 0) << 32n);
}

function sizeOf(parts: Buffer[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

function withHeader(type: number, flags: number, parts: Buffer[]): Buffer[] {
  parts[0].writeUInt32LE(type, 0);
  parts[0].writeUInt16LE(flags, 4);
  parts[0].writeUInt16LE(sizeOf(parts), 6);
  return parts;
}
