// Which processes of a capture made code of their own, and where.
import { cString } from '../../binaries/bytes';
import type { JitProcess, Range } from '../jit/jit-code';
import { mapsCode, Mmap2At, pathAt, RecordType } from './perf-records';

/** Memory that is no file. .NET keeps its code in a memfd. */
const ANONYMOUS = /^(\/\/anon|\/anon_hugepage|\/dev\/zero|\/memfd:|\[(anon|heap))/;
const FROM_EXEC = 1 << 13;

interface Noted {
  time: bigint;
  /** Where in the capture its record stands. */
  at: number;
}

interface History {
  regions: (Range & Noted)[];
  dumps: (Noted & { path: string })[];
  /** Each fork or exec. */
  starts: bigint[];
  names: { time: bigint; name: string }[];
  exits: bigint[];
}

export interface RecordedJit extends JitProcess {
  /** The latest is last. */
  regions: (Range & Noted)[];
}

export class JitProcesses {
  /** Of every process, whether or not it made code. */
  readonly pids = new Set<number>();
  /** The places of the records that announce a jitdump. */
  readonly announcements: number[] = [];
  private readonly histories = new Map<number, History>();

  /** Takes each record of the capture. They are not in the order of time. */
  note(type: number, record: Buffer, time: bigint, at: number): void {
    if (type === RecordType.switch || type === RecordType.switchCpuWide) return;
    const [pid, flags] = [record.readInt32LE(8), record.readUInt16LE(4)];
    this.pids.add(pid);
    let history = this.histories.get(pid);
    if (!history)
      this.histories.set(pid, (history = { regions: [], dumps: [], starts: [], names: [], exits: [] }));
    if (type === RecordType.fork && record.readInt32LE(12) !== pid) history.starts.push(time);
    if (type === RecordType.exit) history.exits.push(time);
    if (type === RecordType.name && record.readInt32LE(12) === pid) {
      if (flags & FROM_EXEC) history.starts.push(time);
      if (flags & FROM_EXEC || history.names.length === 0)
        history.names.push({ time, name: cString(record, 16) });
    }
    if (type !== RecordType.mmap && type !== RecordType.mmap2) return;

    const path = cString(record, pathAt(type));
    const isCode = mapsCode(type, record);
    if (/(^|\/)jit-[^/]*\.dump$/.test(path)) {
      this.announcements.push(at);
      // On Windows, //host/share would reach out to the network.
      if (/^\/[^/\\]/.test(path)) history.dumps.push({ path, time, at });
    } else if (isCode && ANONYMOUS.test(path)) {
      const [start, length] = [0, 8].map((field) => Number(record.readBigUInt64LE(Mmap2At.address + field)));
      history.regions.push({ start, end: start + length, time, at });
    }
  }

  /** One id may stand for several programs in turn. A file of that name can only be the last JIT's. */
  list(): RecordedJit[] {
    const byTime = (a: { time: bigint }, b: { time: bigint }): number => Number(a.time - b.time);
    return [...this.histories].flatMap(([pid, { starts, exits, ...history }]) => {
      const last = history.regions.sort(byTime).at(-1)?.time;
      if (last === undefined) return [];
      const isOfThatLife = ({ time }: { time: bigint }): boolean =>
        !starts.some((start) => time < start !== last < start);
      const regions = history.regions.filter(isOfThatLife);
      const exit = exits
        .filter((time) => time >= last && isOfThatLife({ time }))
        .sort((a, b) => Number(b - a));
      return {
        pid,
        name: history.names.findLast(isOfThatLife)?.name ?? `process ${pid}`,
        regions,
        firstCode: regions[0].time,
        exit: exit.at(0),
        dumpPath: history.dumps.findLast(isOfThatLife)?.path,
      };
    });
  }
}
