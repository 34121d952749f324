// What `simpleperf report-sample --protobuf` writes, as Android's cmd_report_sample.proto defines it:
//
//   "SIMPLEPERF" │ version: u16 │ size: u32 │ record │ size: u32 │ record │ … │ 0: u32
import type { Long } from 'protobufjs';
import { messageOf, ProfileError } from '../../errors';
import { decoder, type Fields, toNumber } from '../protobuf';

export const MAGIC = 'SIMPLEPERF';

export interface TraceFile {
  id: number;
  path: string;
  symbols: string[];
}

export interface TraceThread {
  tid: number;
  pid: number;
  name: string;
}

export interface CallChainEntry {
  address: Long;
  fileId: number;
  /** An index into the file's symbols, or -1. */
  symbolId: number;
}

export interface Sample {
  nanoseconds: Long;
  tid: number;
  /** Innermost first. */
  callChain: CallChainEntry[];
  eventCount: Long;
  eventIndex: number;
}

/** All that samples refer to. simpleperf writes most of it after them. */
export interface Directory {
  files: Map<number, TraceFile>;
  threads: TraceThread[];
  events: string[];
  appName?: string;
  lostSamples: number;
}

interface TraceRecord {
  sample?: Sample;
  lost?: { count: Long };
  file?: TraceFile;
  thread?: TraceThread;
  meta?: Pick<Directory, 'events' | 'appName'>;
}

// A record is decoded as each of the first two, so that no pass pays for the other's fields.
const MESSAGES: Record<string, Fields> = {
  SampleRecord: { sample: [1, 'Sample'] },
  DirectoryRecord: { lost: [2, 'Lost'], file: [3, 'File'], thread: [4, 'Thread'], meta: [5, 'Meta'] },
  Sample: {
    nanoseconds: [1, 'uint64'],
    tid: [2, 'int32'],
    callChain: [3, 'CallChainEntry', { rule: 'repeated' }],
    eventCount: [4, 'uint64'],
    eventIndex: [5, 'uint32'],
  },
  CallChainEntry: {
    address: [1, 'uint64'],
    fileId: [2, 'uint32'],
    symbolId: [3, 'int32', { options: { default: -1 } }],
  },
  Lost: { count: [2, 'uint64'] },
  File: { id: [1, 'uint32'], path: [2, 'string'], symbols: [3, 'string', { rule: 'repeated' }] },
  Thread: { tid: [1, 'int32'], pid: [2, 'int32'], name: [3, 'string'] },
  Meta: { events: [1, 'string', { rule: 'repeated' }], appName: [2, 'string'] },
};

export function readDirectory(bytes: Buffer): Directory {
  const directory: Directory = { files: new Map(), threads: [], events: [], lostSamples: 0 };
  for (const { lost, file, thread, meta } of records(bytes, 'DirectoryRecord')) {
    if (lost) directory.lostSamples = toNumber(lost.count);
    if (file) directory.files.set(file.id, file);
    if (thread) directory.threads.push(thread);
    if (meta) directory.events = directory.events.concat(meta.events);
    if (meta?.appName) directory.appName = meta.appName;
  }
  return directory;
}

export function* readSamples(bytes: Buffer): Generator<Sample> {
  for (const { sample } of records(bytes, 'SampleRecord')) if (sample) yield sample;
}

function* records(bytes: Buffer, type: string): Generator<TraceRecord> {
  const decode = decoder<TraceRecord>(MESSAGES, type);
  for (let end = MAGIC.length + 2; end + 4 <= bytes.length;) {
    const start = end + 4;
    end = start + bytes.readUInt32LE(end);
    if (end === start) return;
    if (end > bytes.length) break;
    try {
      yield decode(bytes.subarray(start, end));
    } catch (error) {
      throw new ProfileError(
        `the simpleperf trace is damaged: ${messageOf(error)} in the record at byte ${start}`,
      );
    }
  }
  throw new ProfileError(`the simpleperf trace is cut off after ${bytes.length} bytes`);
}
