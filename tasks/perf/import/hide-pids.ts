// samply reads /tmp/perf-PID.map for every process, whichever run left it, and has no flag against that.
// So where there is such a file, samply sees the process under an id that none can have.
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { mapInTmp } from '../jit/perf-map';
import { RecordType } from './perf-records';

/** Linux's ids end at 2^22. */
const SHIFT = 2 ** 30;
/** As a thread's or a process's id, or in the name that samply makes up for one. */
const ID_IN_PROFILE = /("[pt]id":"?|<)(10\d{8})\b/g;
const IDS_AT: Record<number, number[]> = {
  [RecordType.sample]: [24, 28],
  [RecordType.fork]: [8, 12, 16, 20],
  [RecordType.exit]: [8, 12, 16, 20],
  [RecordType.switch]: [],
};

type Write = (...parts: Buffer[]) => void;

export function pidsToHide(pids: Set<number>): Set<number> {
  return new Set([...pids].filter((pid) => existsSync(mapInTmp(pid))));
}

/** For the records of write-records.ts, of which all but a sample have their stamp as a second part. */
export function hidingPids(write: Write, pids: Set<number>): Write {
  if (pids.size === 0) return write;
  const hide = (bytes: Buffer, places: number[]): void => {
    for (const at of places) {
      if (pids.has(bytes.readInt32LE(at))) bytes.writeInt32LE(bytes.readInt32LE(at) + SHIFT, at);
    }
  };
  return (...parts) => {
    const type = parts[0].readUInt32LE(0);
    if (type < RecordType.firstOfPerf) {
      hide(parts[0], IDS_AT[type] ?? [8, 12]);
      if (type !== RecordType.sample) hide(parts[1], [0, 4]);
    }
    write(...parts);
  };
}

/** Copies samply's profile, with the real ids. */
export function restorePids(input: string, output: string, pids: Set<number>): Promise<void> {
  const restore = (text: string): string =>
    text.replace(ID_IN_PROFILE, (all, key: string, id: string) =>
      pids.has(Number(id) - SHIFT) ? key + (Number(id) - SHIFT) : all,
    );
  async function* replace(chunks: AsyncIterable<string>): AsyncGenerator<string> {
    let rest = '';
    for await (const chunk of chunks) {
      const text = rest + chunk;
      const cut = text.lastIndexOf(',') + 1;
      yield restore(text.slice(0, cut));
      rest = text.slice(cut);
    }
    yield restore(rest);
  }
  return pipeline(
    createReadStream(input, { encoding: 'utf8', highWaterMark: 1 << 20 }),
    replace,
    createWriteStream(output),
  );
}
