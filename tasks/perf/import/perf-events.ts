// What a capture's events are called, and which fields their samples have. See perf_event_attr in perf_event.h.
import type { FileHandle } from 'node:fs/promises';
import { cString } from '../../binaries/bytes';
import { CaptureError } from './capture-error';
import { Feature, type PerfLayout, readFeature, readSection, sectionAt, words, wordsIn } from './perf-header';

/** Where an event's attributes stand. Those up to `size` are all that is read or written. */
export const AttributeAt = {
  type: 0,
  ownSize: 4,
  config: 8,
  period: 16,
  sampleType: 24,
  readFormat: 32,
  flags: 40,
  branchType: 72,
  userRegisters: 80,
  size: 96,
} as const;
export const EventFlag = {
  inherit: 1 << 1,
  frequency: 1 << 10,
  stampsAll: 1 << 18,
  ownClock: 1 << 25,
  switches: 1 << 26,
} as const;
export const EventType = { hardware: 0, software: 1 } as const;

export interface PerfEvent {
  /** As given to `perf record -e`. Empty if the capture doesn't say. */
  name: string;
  /** One for each CPU or thread on which it was opened. Records refer to their event by these. */
  ids: number[];
  type: number;
  /** Its low half. On a hybrid CPU the high half says which kind of core. */
  config: number;
  /** Samples a second if `flags` say so; otherwise how much is counted between two samples. */
  period: number;
  sampleType: number;
  readFormat: number;
  flags: number;
  branchType: number;
  userRegisters: bigint;
}

export interface Described {
  attributes: Buffer;
  name: string;
  ids: number[];
}

export async function readEvents(file: FileHandle, layout: PerfLayout): Promise<PerfEvent[]> {
  const descriptions = await readFeature(file, layout, Feature.events);
  const events = descriptions ? parseDescriptions(descriptions) : await readAttributeTable(file, layout);
  if (events.length === 0) throw new CaptureError('unreadable', 'The capture lists no event. Record again.');
  return events.map(toEvent);
}

function toEvent({ attributes, name, ids }: Described): PerfEvent {
  // An old kernel has fewer attributes.
  const bytes = Buffer.concat([attributes], AttributeAt.size);
  return {
    name,
    ids,
    type: bytes.readUInt32LE(AttributeAt.type),
    config: bytes.readUInt32LE(AttributeAt.config),
    period: Number(bytes.readBigUInt64LE(AttributeAt.period)),
    sampleType: bytes.readUInt32LE(AttributeAt.sampleType),
    readFormat: bytes.readUInt32LE(AttributeAt.readFormat),
    flags: bytes.readUInt32LE(AttributeAt.flags),
    branchType: bytes.readUInt32LE(AttributeAt.branchType),
    userRegisters: bytes.readBigUInt64LE(AttributeAt.userRegisters),
  };
}

/** The count of events and the size of their attributes; then for each: attributes, count of ids, name, ids. */
function parseDescriptions(bytes: Buffer): Described[] {
  const events: Described[] = [];
  const size = bytes.readUInt32LE(4);
  for (let at = 8, left = bytes.readUInt32LE(0); left > 0; left--) {
    const nameAt = at + size + 8;
    const idsAt = nameAt + bytes.readUInt32LE(nameAt - 4);
    const end = idsAt + bytes.readUInt32LE(nameAt - 8) * 8;
    const name = cString(bytes.subarray(nameAt, idsAt));
    events.push({ attributes: bytes.subarray(at, at + size), name, ids: idsIn(bytes.subarray(idsAt, end)) });
    at = end;
  }
  return events;
}

export function writeDescriptions(events: Described[]): Buffer {
  const pair = (first: number, second: number): Buffer => words(BigInt(first) | (BigInt(second) << 32n));
  const parts = events.flatMap(({ attributes, name, ids }) => {
    const text = Buffer.from(`${name}\0`);
    const fixed = Buffer.concat([attributes], AttributeAt.size);
    return [fixed, pair(ids.length, text.length), text, ...ids.map((id) => words(id))];
  });
  return Buffer.concat([pair(events.length, AttributeAt.size), ...parts]);
}

export function idsIn(bytes: Buffer): number[] {
  return wordsIn(bytes).map(Number);
}

/** simpleperf has no descriptions. It lists its events' names among its notes, as lines of NAME,TYPE,CONFIG. */
async function readAttributeTable(file: FileHandle, layout: PerfLayout): Promise<Described[]> {
  const notes = (await readFeature(file, layout, Feature.simpleperfNotes))?.toString() ?? '';
  const lines = /(?:^|\0)event_type_info\0([^\0]*)/.exec(notes)?.[1].split('\n') ?? [];
  const events: Described[] = [];
  for (const [index, section] of layout.attributes.entries()) {
    const row = await readSection(file, section);
    const ids = idsIn(await readSection(file, sectionAt(row, row.length - 16)));
    events.push({ attributes: row.subarray(0, -16), name: lines.at(index)?.split(',')[0] ?? '', ids });
  }
  return events;
}
