// What `simpleperf report-sample --protobuf` writes, as Android's cmd_report_sample.proto defines it:
//
//   "SIMPLEPERF" │ version: u16 │ size: u32 │ record │ size: u32 │ record │ … │ 0: u32
import { ProfileError } from '../../errors';
import { Message } from './protobuf';

export const MAGIC = 'SIMPLEPERF';

const RecordField = { sample: 1, lost: 2, file: 3, thread: 4, metaInfo: 5 } as const;

export interface TraceFile {
  path: string;
  symbols: string[];
}

export interface TraceThread {
  tid: number;
  pid: number;
  name: string;
}

export interface CallChainEntry {
  fileId: number;
  /** An index into the file's symbols, or -1. */
  symbolId: number;
  hexAddress: string;
}

export interface Sample {
  nanoseconds: number;
  tid: number;
  /** Innermost first. */
  callChain: CallChainEntry[];
  eventCount: number;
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

export function readDirectory(bytes: Uint8Array): Directory {
  const directory: Directory = { files: new Map(), threads: [], events: [], lostSamples: 0 };
  for (const record of records(bytes)) {
    if (record.field === RecordField.file) directory.files.set(...readFile(record.message()));
    else if (record.field === RecordField.thread) directory.threads.push(readThread(record.message()));
    else if (record.field === RecordField.lost) {
      for (const lost = record.message(); lost.next();) {
        if (lost.field === 2) directory.lostSamples = lost.uint();
      }
    } else if (record.field === RecordField.metaInfo) {
      for (const meta = record.message(); meta.next();) {
        if (meta.field === 1) directory.events.push(meta.string());
        else if (meta.field === 2) directory.appName = meta.string();
      }
    }
  }
  return directory;
}

export function* readSamples(bytes: Uint8Array): Generator<Sample> {
  for (const record of records(bytes)) {
    if (record.field !== RecordField.sample) continue;
    const sample: Sample = { nanoseconds: 0, tid: 0, callChain: [], eventCount: 0, eventIndex: 0 };
    for (const message = record.message(); message.next();) {
      if (message.field === 1) sample.nanoseconds = message.uint();
      else if (message.field === 2) sample.tid = message.int32();
      else if (message.field === 3) sample.callChain.push(readEntry(message.message()));
      else if (message.field === 4) sample.eventCount = message.uint();
      else if (message.field === 5) sample.eventIndex = message.uint();
    }
    yield sample;
  }
}

/** Each record, standing at its one field, whose number tells its kind. */
function* records(bytes: Uint8Array): Generator<Message> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let position = MAGIC.length + 2; position + 4 <= bytes.length;) {
    const size = view.getUint32(position, true);
    if (size === 0) return;
    const start = position + 4;
    position = start + size;
    if (position > bytes.length) break;
    const record = new Message(bytes, start, position);
    if (record.next()) yield record;
  }
  throw new ProfileError(`the simpleperf trace is cut off after ${bytes.length} bytes`);
}

function readEntry(message: Message): CallChainEntry {
  const entry: CallChainEntry = { fileId: 0, symbolId: -1, hexAddress: '0' };
  while (message.next()) {
    if (message.field === 1) entry.hexAddress = message.hex();
    else if (message.field === 2) entry.fileId = message.uint();
    else if (message.field === 3) entry.symbolId = message.int32();
  }
  return entry;
}

function readFile(message: Message): [id: number, file: TraceFile] {
  let id = 0;
  const file: TraceFile = { path: '', symbols: [] };
  while (message.next()) {
    if (message.field === 1) id = message.uint();
    else if (message.field === 2) file.path = message.string();
    else if (message.field === 3) file.symbols.push(message.string());
  }
  return [id, file];
}

function readThread(message: Message): TraceThread {
  const thread: TraceThread = { tid: 0, pid: 0, name: '' };
  while (message.next()) {
    if (message.field === 1) thread.tid = message.int32();
    else if (message.field === 2) thread.pid = message.int32();
    else if (message.field === 3) thread.name = message.string();
  }
  return thread;
}
