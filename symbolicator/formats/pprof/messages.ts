// The messages of pprof's profile.proto, as far as we read them. Every text is an index into `strings`.
import type { Long } from 'protobufjs/light';
import { messageOf, ProfileError } from '../../errors';
import { checkLimit } from '../builder/limits';
import { decoder, type Fields, protobufReader, toNumber } from '../protobuf';

const repeated = { rule: 'repeated', options: { packed: true } };
const MESSAGES: Record<string, Fields> = {
  ValueType: { type: [1, 'uint32'], unit: [2, 'uint32'] },
  Sample: { locations: [1, 'uint64', repeated], values: [2, 'int64', repeated] },
  Mapping: {
    id: [1, 'uint64'],
    start: [2, 'uint64'],
    limit: [3, 'uint64'],
    offset: [4, 'uint64'],
    file: [5, 'uint32'],
    buildId: [6, 'uint32'],
  },
  Line: { func: [1, 'uint64'], line: [2, 'int32'] },
  Location: {
    id: [1, 'uint64'],
    mapping: [2, 'uint64'],
    address: [3, 'uint64'],
    lines: [4, 'Line', { rule: 'repeated' }],
  },
  Func: { id: [1, 'uint64'], name: [2, 'uint32'], systemName: [3, 'uint32'], file: [4, 'uint32'] },
};

export const enum Field {
  sampleType = 1,
  sample = 2,
  mapping = 3,
  location = 4,
  func = 5,
  string = 6,
  periodType = 11,
  period = 12,
  defaultSampleType = 14,
}

export type ValueType = Record<'type' | 'unit', number>;
export type Sample = Record<'locations' | 'values', Long[]>;
export type PprofMapping = Record<'id' | 'start' | 'limit' | 'offset', Long> &
  Record<'file' | 'buildId', number>;
/** `lines` has the innermost inlined function first. */
export type Location = Record<'id' | 'mapping' | 'address', Long> & { lines: { func: Long; line: number }[] };
export type Func = { id: Long } & Record<'name' | 'systemName' | 'file', number>;

export interface Pprof {
  sampleTypes: ValueType[];
  periodType?: ValueType;
  period: number;
  defaultSampleType: number;
  mappings: Map<Id, PprofMapping>;
  locations: Map<Id, Location>;
  funcs: Map<Id, Func>;
  text(index: number): string;
  /** They are decoded anew each time, since all of them at once would fill the heap. */
  samples(): Generator<Sample>;
}

/** Some writers take hashes for ids, which need all their 64 bits. */
export type Id = number | string;
export const idOf = ({ high, low }: Long): Id => (high === 0 ? low : `${high} ${low}`);

export const damaged = (cause: string): ProfileError =>
  new ProfileError(`it is cut off or damaged: ${cause}`);

/** Each field of a message: its number, and its number or bytes. Throws where the bytes are no protobuf, or end. */
export function* fieldsOf(bytes: Buffer): Generator<[Field, number | Buffer]> {
  const reader = protobufReader(bytes);
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if ((tag & 7) === 0) yield [tag >>> 3, toNumber(reader.uint64())];
    else if ((tag & 7) === 2) yield [tag >>> 3, reader.bytes() as Buffer];
    else throw new Error(`no field of pprof's is at byte ${reader.pos}`);
  }
}

export function decodePprof(bytes: Buffer): Pprof {
  const strings: string[] = [];
  const valueType = decoder<ValueType>(MESSAGES, 'ValueType');
  const sample = decoder<Sample>(MESSAGES, 'Sample');
  const pprof: Pprof = {
    ...{ sampleTypes: [], period: 0, defaultSampleType: 0 },
    ...{ mappings: new Map(), locations: new Map(), funcs: new Map() },
    text(index) {
      if (index >= strings.length) throw damaged('it lacks a string that it names');
      return strings[index];
    },
    *samples() {
      for (const [field, value] of fieldsOf(bytes)) {
        if (field === Field.sample && typeof value !== 'number') yield explained(() => sample(value));
      }
    },
  };
  let lines = 0;
  const into = <Message extends { id: Long; lines?: unknown[] }>(
    table: Map<Id, Message>,
    name: string,
  ): ((part: Buffer) => void) => {
    const decode = decoder<Message>(MESSAGES, name);
    return (part) => {
      const message = decode(part);
      checkLimit('distinct frames', (lines += message.lines?.length ?? 0));
      checkLimit('distinct frames', table.set(idOf(message.id), message).size);
    };
  };
  let samples = 0;
  const readers: Record<number, ((part: Buffer) => void) | undefined> = {
    [Field.sampleType]: (part) => checkLimit('sample types', pprof.sampleTypes.push(valueType(part))),
    [Field.sample]: () => checkLimit('samples', ++samples),
    [Field.mapping]: into(pprof.mappings, 'Mapping'),
    [Field.location]: into(pprof.locations, 'Location'),
    [Field.func]: into(pprof.funcs, 'Func'),
    [Field.string]: (part) => checkLimit('strings', strings.push(part.toString())),
    [Field.periodType]: (part) => (pprof.periodType = valueType(part)),
  };
  explained(() => {
    for (const [field, value] of fieldsOf(bytes)) {
      if (typeof value !== 'number') checkLimit('bytes in one record', value.length);
      if (typeof value !== 'number') readers[field]?.(value);
      else if (field === Field.period) pprof.period = value;
      else if (field === Field.defaultSampleType) pprof.defaultSampleType = value;
    }
  });
  if (pprof.sampleTypes.length === 0) throw damaged('it has no sample type');
  return pprof;
}

function explained<Result>(decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    throw error instanceof ProfileError ? error : damaged(messageOf(error));
  }
}
