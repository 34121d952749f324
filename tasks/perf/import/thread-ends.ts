// samply forgets a process, with its libraries, when its main thread exits. But other threads may go on, and
// any thread is still sampled while the kernel takes it down. So samply is told of an exit only after that.
import { RecordType } from './perf-records';
import type { Stamp } from './perf-samples';
import type { Timed } from './timeline';

interface Life {
  pid: number;
  /** Of the last record that needs it. */
  time: bigint;
  at: number;
  firstExit?: bigint;
}

export interface ThreadEnd {
  pid: number;
  tid: number;
  time: bigint;
}

export class ThreadEnds {
  private readonly lives = new Map<number, Life>();

  /** Takes each record of the capture. Each CPU has its own buffer, so they are not in the order of time. */
  note(type: number, record: Buffer | undefined, stamp: Timed<Stamp>, at: number): void {
    const { pid, tid } = record && isForkOrExit(type) ? subjectOf(record) : stamp;
    const { time } = stamp;
    this.extend(pid, pid, time, at);
    const life = this.extend(pid, tid, time, at);
    if (type === RecordType.exit && time < (life.firstExit ?? Infinity)) life.firstExit = time;
  }

  /** The threads that end with the record at each place, a main thread last. */
  byPlace(): Map<number, ThreadEnd[]> {
    const ends = new Map<number, ThreadEnd[]>();
    for (const [tid, { pid, time, at, firstExit }] of this.lives) {
      if (firstExit === undefined) continue;
      const [end, others] = [{ pid, tid, time }, ends.get(at) ?? []];
      ends.set(at, pid === tid ? [...others, end] : [end, ...others]);
    }
    return ends;
  }

  /** The thread that had the id which this fork uses again. */
  before(fork: Buffer, time: bigint): ThreadEnd | undefined {
    const { pid, tid } = subjectOf(fork);
    return (this.lives.get(tid)?.firstExit ?? Infinity) < time ? { pid, tid, time } : undefined;
  }

  private extend(pid: number, tid: number, time: bigint, at: number): Life {
    let life = this.lives.get(tid);
    if (!life) this.lives.set(tid, (life = { pid, time, at }));
    else if (time >= life.time) Object.assign(life, { pid, time, at });
    return life;
  }
}

function isForkOrExit(type: number): boolean {
  return type === RecordType.fork || type === RecordType.exit;
}

/** Each id is followed by its parent's. */
function subjectOf(record: Buffer): { pid: number; tid: number } {
  return { pid: record.readInt32LE(8), tid: record.readInt32LE(16) };
}
