import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

export interface Measure {
  seconds: number;
  /** Each process's own peak, added up: never less than what they held at one time. NaN without /proc. */
  peakBytes: number;
}

const POLL_MS = 50;

/** Runs Node with `args`, and fails if it does. */
export async function measure(args: string[], env = process.env): Promise<Measure> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const peaks = new Map<string, number>();
  const poll = setInterval(() => notePeaks(String(child.pid), peaks), POLL_MS);
  const [code] = await once(child, 'close');
  clearInterval(poll);
  if (code !== 0) throw new Error(`node ${args.join(' ')} ended with ${code}:\n${errors}`);
  return {
    seconds: (performance.now() - started) / 1000,
    peakBytes: [...peaks.values()].reduce((sum, peak) => sum + peak, 0) || NaN,
  };
}

function notePeaks(pid: string, peaks: Map<string, number>): void {
  try {
    const kibibytes = /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    if (kibibytes) peaks.set(pid, Number(kibibytes) * 1024);
    // Only the main thread starts processes.
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    for (const child of children) notePeaks(child, peaks);
  } catch {
    // The process has ended, or this is not Linux.
  }
}

/** Runs the commands in turn, `rounds` times over, so that a busy moment hits all alike. Gives the medians. */
export async function sideBySide(
  rounds: number,
  ...commands: (() => Promise<Measure>)[]
): Promise<Measure[]> {
  const measures = commands.map((): Measure[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) measures[index].push(await command());
  }
  return measures.map((runs) => ({
    seconds: median(runs.map(({ seconds }) => seconds)),
    peakBytes: median(runs.map(({ peakBytes }) => peakBytes)),
  }));
}

export function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
