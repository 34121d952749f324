// Reads `Detail.calls`, whose type describes the format.
import type { Calls, ThreadCalls } from '../../../../../symbolicator';
import { type Func, numbersIn } from './functions';

/** Of one view's stacks together. The lightest are left out past it. */
const MOST_FRAMES = 10_000_000;

export interface Profile extends Calls {
  functions: Func[];
  /** Per stack. A symbol is 2 × its function, plus 1 if inlined. */
  prefix: Int32Array;
  symbol: Int32Array;
  line: Int32Array;
}

export function readCalls(bytes: Uint8Array, functions: Func[]): Profile {
  const end = bytes.indexOf(0x0a);
  const calls = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) as Calls;
  const next = numbersIn(bytes, end + 1);
  const [prefix, symbol] = [new Int32Array(calls.stacks), new Int32Array(calls.stacks)];
  const lastCalled = new Int32Array(functions.length * 2 + 1);
  for (let stack = 0, seen = 0; stack < calls.stacks; stack++) {
    const word = next();
    const distance = word & 1 ? next() : 1;
    prefix[stack] = distance > 0 ? stack - distance : -1;
    const caller = prefix[stack] < 0 ? 0 : symbol[prefix[stack]] + 1;
    const code = word >>> 1;
    symbol[stack] = code === 0 ? lastCalled[caller] : code < 3 ? seen++ * 2 + code - 1 : code - 3;
    lastCalled[caller] = symbol[stack];
    if (!functions[symbol[stack] >> 1]) throw new Error('its data is damaged');
  }
  return { ...calls, functions, prefix, symbol, line: prefix.map(next) };
}

/** The samples that have one stack. */
export interface Sample {
  /** That stack and each of its callers, root first. */
  path: number[];
  weight: number;
}

/** What some threads did. */
export interface Samples {
  profile: Profile;
  samples: Sample[];
  unit: string;
  total: number;
  /** The part of `total` that `samples` lacks. */
  leftOut: number;
}

/** Bytes and time can't be added, so the first thread says which threads count. */
export function samplesOf(profile: Profile, threads: ThreadCalls[], measure: 'all' | 'awake'): Samples {
  const { unit } = threads[0][measure];
  const weights = new Map<number, number>();
  for (const { stacks, [measure]: amounts } of threads) {
    if (amounts.unit !== unit) continue;
    stacks.forEach((stack, row) => weights.set(stack, (weights.get(stack) ?? 0) + amounts.values[row]));
  }
  const samples: Sample[] = [];
  let [total, leftOut, frames] = [0, 0, 0];
  for (const [stack, weight] of [...weights].sort((a, b) => b[1] - a[1])) {
    total += weight;
    if (frames > MOST_FRAMES) leftOut += weight;
    if (frames > MOST_FRAMES || weight === 0) continue;
    const path: number[] = [];
    for (let at = stack; at >= 0; at = profile.prefix[at]) path.push(at);
    frames += path.length;
    samples.push({ path: path.reverse(), weight });
  }
  return { profile, samples, unit, total, leftOut };
}
