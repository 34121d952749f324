// A sample has the fields that its event asks for, in a fixed order. See PERF_RECORD_SAMPLE in perf_event.h.
import { EventFlag, type PerfEvent } from './perf-events';

export const SampleType = {
  ip: 1 << 0,
  thread: 1 << 1,
  time: 1 << 2,
  address: 1 << 3,
  read: 1 << 4,
  callChain: 1 << 5,
  id: 1 << 6,
  cpu: 1 << 7,
  period: 1 << 8,
  streamId: 1 << 9,
  raw: 1 << 10,
  branches: 1 << 11,
  userRegisters: 1 << 12,
  userStack: 1 << 13,
  identifier: 1 << 16,
} as const;
const ReadFormat = { times: 3, id: 4, group: 8, lost: 16 } as const;
const BranchType = { index: 1 << 17, counters: 1 << 19 } as const;
const { identifier, ip, thread, time, address, id, streamId, cpu } = SampleType;
const NOTHING = Buffer.alloc(0);

/** Who made a record, and when. */
export interface Stamp {
  pid: number;
  tid: number;
  time?: bigint;
  cpu: number;
}

export interface Sample extends Stamp {
  flags: number;
  ip: bigint;
  period?: bigint;
  /** With leader sampling: each counter of the group, so far. */
  counters: { id: number; value: bigint }[];
  /** The addresses, innermost first. */
  callChain: Buffer;
  /** A tracepoint's fields, after their size. */
  raw: Buffer;
  /** Their ABI, then their values. Only a stack dump needs them. */
  registers: Buffer;
  /** The part of the stack dump that the kernel filled. */
  stack: Buffer;
}

/** Throws a RangeError if the record is too short. */
export function readSample(record: Buffer, event: PerfEvent): Sample {
  let at = 8;
  const has = (field: number): boolean => (event.sampleType & field) !== 0;
  const take = (length: number): Buffer => {
    if ((at += length) > record.length) throw new RangeError('A field lies outside its sample');
    return record.subarray(at - length, at);
  };
  const skip = (fields: number): number => (at += 8 * countBits(event.sampleType & fields));
  const word = (): bigint => record.readBigUInt64LE((at += 8) - 8);
  const half = (): number => record.readInt32LE((at += 4) - 4);

  skip(identifier);
  const sample: Sample = {
    flags: record.readUInt16LE(4),
    ip: has(ip) ? word() : 0n,
    pid: has(thread) ? half() : -1,
    tid: has(thread) ? half() : -1,
    time: has(time) ? word() : undefined,
    cpu: 0,
    counters: [],
    callChain: NOTHING,
    raw: NOTHING,
    registers: NOTHING,
    stack: NOTHING,
  };
  skip(address | id | streamId);
  if (has(cpu)) sample.cpu = Number(word() & 0xffffn);
  if (has(SampleType.period)) sample.period = word();
  if (has(SampleType.read)) {
    const format = event.readFormat;
    const [isGroup, times] = [format & ReadFormat.group, 8 * countBits(format & ReadFormat.times)];
    let left = isGroup ? Number(word()) : 1;
    for (at += isGroup ? times : 0; left > 0; left--) {
      const value = word();
      at += isGroup ? 0 : times;
      if (format & ReadFormat.id) sample.counters.push({ id: Number(word()), value });
      at += format & ReadFormat.lost ? 8 : 0;
    }
  }
  if (has(SampleType.callChain)) sample.callChain = take(Number(word()) * 8);
  if (has(SampleType.raw)) sample.raw = take(4 + record.readUInt32LE(at));
  if (has(SampleType.branches)) {
    const size = Number(word()) * (event.branchType & BranchType.counters ? 32 : 24);
    take(size + (event.branchType & BranchType.index ? 8 : 0));
  }
  if (!has(SampleType.userStack)) return sample;
  if (has(SampleType.userRegisters)) {
    // A kernel thread has none.
    const count = record.readUInt32LE(at) ? event.userRegisters.toString(2).replaceAll('0', '').length : 0;
    sample.registers = take(8 + count * 8);
  }
  const dump = take(Number(word()));
  if (dump.length > 0) sample.stack = dump.subarray(0, Number(word()) & ~7);
  return sample;
}

/** Every other record of the kernel's ends with a stamp. `length` is that of the rest. */
export function readStamp(record: Buffer, { sampleType, flags }: PerfEvent): Stamp & { length: number } {
  const fields = flags & EventFlag.stampsAll ? sampleType : 0;
  const placeOf = (later: number): number => record.length - 8 * countBits(fields & later);
  const length = placeOf(thread | time | id | streamId | cpu | identifier);
  if (length < 8) throw new RangeError('A stamp lies outside its record');
  return {
    length,
    pid: fields & thread ? record.readInt32LE(length) : -1,
    tid: fields & thread ? record.readInt32LE(length + 4) : -1,
    time:
      fields & time ? record.readBigUInt64LE(placeOf(time | id | streamId | cpu | identifier)) : undefined,
    cpu: fields & cpu ? record.readUInt16LE(placeOf(cpu | identifier)) : 0,
  };
}

/** The id of a record's event. The kernel lets events differ in their fields, so perf gives it one place in all. */
export function readEventId(record: Buffer, isSample: boolean, { sampleType, flags }: PerfEvent): number {
  if (!(sampleType & (identifier | id)) || !(isSample || flags & EventFlag.stampsAll)) return 0;
  const between = sampleType & identifier ? 0 : isSample ? ip | thread | time | address : streamId | cpu;
  const distance = 8 + 8 * countBits(sampleType & between);
  return Number(record.readBigUInt64LE(isSample ? distance : record.length - distance));
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}
