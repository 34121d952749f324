// What a capture shows of a process that makes code as it runs, and what that process's own files say.

export interface Range {
  start: number;
  end: number;
}

/** One function, or a part of one. */
export interface JitCode extends Range {
  name: string;
}

/** Its times are on the capture's clock, in nanoseconds. */
export interface JitProcess {
  pid: number;
  /** The program's. */
  name: string;
  /** Its executable memory that is no file. */
  regions: Range[];
  /** When it made the first of them. 0 if that was before the capture. */
  firstCode: bigint;
  /** Absent if it outlived the capture. */
  exit?: bigint;
  /** The jitdump that it announced. Not to be trusted. */
  dumpPath?: string;
}

/** Gives a test for whether an address lies in one of the ranges. */
export function within(ranges: Range[]): (address: number) => boolean {
  const merged: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return (address) => {
    let [low, high] = [0, merged.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (merged[middle].end <= address) low = middle + 1;
      else high = middle;
    }
    return low < merged.length && merged[low].start <= address;
  };
}

/** A JIT uses freed memory again. With no times, code that two functions have had can get neither's name. */
export function withoutOverlaps(code: JitCode[]): JitCode[] {
  const edges = code
    .flatMap(({ start, end, name }) => [
      { at: start, name, change: 1 },
      { at: end, name, change: -1 },
    ])
    .sort((a, b) => a.at - b.at);
  const open = new Map<string, number>();
  const parts: JitCode[] = [];
  for (const [index, { at, name, change }] of edges.entries()) {
    const count = (open.get(name) ?? 0) + change;
    if (count === 0) open.delete(name);
    else open.set(name, count);
    const end = edges[index + 1]?.at;
    if (open.size === 1 && end > at) parts.push({ start: at, end, name: [...open.keys()][0] });
  }
  return parts;
}
