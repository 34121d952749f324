import type { JsonReader } from '../json/reader';
import { Token } from '../json/tokens';

const LONGEST_ROW = 64;

/** NaN stands for null. */
export interface Backtrace {
  stack: number;
  time: number;
  tid: number;
}

/**
 * Consumes the `stack` object of a Gecko payload. A backtrace has the form of a thread with one sample.
 * Gives undefined for anything else, since a payload may use that key as it likes.
 */
export function readBacktrace(reader: JsonReader): Backtrace | undefined {
  let tid = NaN;
  let sample: Omit<Backtrace, 'tid'> | undefined;
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'tid') tid = reader.readCell();
    else if (key === 'samples' && reader.peek() === Token.OpenObject) sample = readFirstSample(reader);
    else reader.skipValue();
  }
  return sample && { stack: sample.stack, time: sample.time, tid };
}

function readFirstSample(reader: JsonReader): Omit<Backtrace, 'tid'> | undefined {
  let stackAt = NaN;
  let timeAt = NaN;
  let row: number[] | undefined;
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'schema' && reader.peek() === Token.OpenObject) {
      for (let name = reader.firstKey(); name !== undefined; name = reader.nextKey()) {
        const position = reader.readCell();
        if (name === 'stack') stackAt = position;
        if (name === 'time') timeAt = position;
      }
    } else if (key === 'data' && reader.peek() === Token.OpenArray) {
      for (let more = reader.firstItem(); more; more = reader.nextItem()) {
        if (!row && reader.peek() === Token.OpenArray) row = readRow(reader);
        else reader.skipValue();
      }
    } else {
      reader.skipValue();
    }
  }
  return row && { stack: row[stackAt] ?? NaN, time: row[timeAt] ?? NaN };
}

function readRow(reader: JsonReader): number[] {
  const row: number[] = [];
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    const cell = reader.readCell();
    if (row.length < LONGEST_ROW) row.push(cell);
  }
  return row;
}
