import { readFileSync } from 'node:fs';
import os from 'node:os';

export const MIB = 2 ** 20;

/** For the main thread and samply. */
const RESERVED_BYTES = 200 * MIB;
/** What a worker keeps between its jobs in a long batch. */
const WORKER_BYTES = 300 * MIB;

export interface Capacity {
  workers: number;
  /** What the jobs that run at one time may use together. */
  bytes: number;
}

export interface Machine {
  cores: number;
  bytes: number;
}

/** `jobs` stands for the number of cores. Memory still limits how many jobs run at once. */
export function capacityOf({ cores, bytes }: Machine, jobs?: number): Capacity {
  const usable = Math.max(0, 0.8 * bytes - RESERVED_BYTES);
  return { workers: Math.max(1, Math.min(jobs ?? cores, Math.floor(usable / WORKER_BYTES))), bytes: usable };
}

/** The cores and the memory that this process may use, within its container's limits. */
export function thisMachine(): Machine {
  // macOS counts its file cache as used.
  const free = process.platform === 'darwin' ? os.totalmem() / 2 : os.freemem();
  return {
    cores: Math.min(os.availableParallelism(), cpuQuota(readOrEmpty)),
    bytes: Math.min(free, process.constrainedMemory() || Infinity),
  };
}

/** The cores that control groups allow. Node 20's `availableParallelism` doesn't ask them. */
export function cpuQuota(read: (file: string) => string): number {
  const v1 = ['quota', 'period'].map((name) => read(`/sys/fs/cgroup/cpu/cpu.cfs_${name}_us`)).join(' ');
  const groups = (/^0::(.*)$/m.exec(read('/proc/self/cgroup'))?.[1] ?? '').split('/');
  const v2 = groups.map((_, i) => read(`/sys/fs/cgroup${groups.slice(0, i + 1).join('/')}/cpu.max`));
  const quotas = [v1, ...v2].map((text) => {
    const [quota, period] = text.split(/\s+/).map(Number);
    return quota > 0 && period > 0 ? Math.ceil(quota / period) : Infinity;
  });
  return Math.min(...quotas);
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** Profiles compress about tenfold at best. */
export function unpackedSize(size: number, gzip: boolean): number {
  return gzip ? 10 * size : size;
}

/** The worst case, in which one thread holds it all. A profile's size doesn't tell whether it is that case. */
export function memoryForJob(size: number, gzip = false): number {
  return 4 * unpackedSize(size, gzip) + 100 * MIB;
}
