import { weighSamples } from '../../highlights/weights';
import type { Costs, ThreadChoice } from '../../interface/costs';
import { listSome } from '../../list-some';
import type { Profile, Thread } from '../../model/profile';

/** Any fixed rate serves, since each run is scaled to the others. */
const CYCLES_PER_MS = 3e6;
const MAX_NAMES = 10;

export interface Time extends Pick<Costs, 'measure' | 'fault' | 'sampleMs'> {
  /** The self time of each stack. */
  ofStack: Float64Array;
}

/** Turns the samples of the chosen threads into milliseconds: of CPU time where that is known. */
export function timeStacks(profile: Profile, choice: ThreadChoice): Time {
  const { meta } = profile;
  const threads = profile.threads.filter((thread) => isChosen(thread, choice));
  const { weighting, unit, ofStack, total } = weighSamples({ ...profile, threads });
  const interval = Number(meta.interval) || 0;
  const msPerWeight = new Map([
    ['ms', 1],
    ['samples', interval],
    ['CPU cycles', 1 / CYCLES_PER_MS],
  ]).get(unit);

  for (let stack = 0; stack < ofStack.length; stack++) ofStack[stack] *= msPerWeight || 1;
  // A capture that samples every so many events has no true interval. But a format may join equal samples into one.
  const count = threads.reduce((sum, { data }) => sum + data.get().samples.length, 0);
  const meanMs = (total * (msPerWeight || 1)) / count;
  const time = {
    ofStack,
    sampleMs: weighting === 'cpu' ? Math.max(interval, meanMs) : interval || meanMs,
    measure: weighting !== 'cpu' ? 'sampled time' : unit === 'ms' ? 'CPU time' : unit,
  };
  if (threads.length === 0 && (choice.process || choice.thread)) {
    const names = listSome([...new Set(profile.threads.map(describeThread))], MAX_NAMES);
    return { ...time, fault: `has no such thread. Choose --process and --thread from: ${names}.` };
  }
  if (!(total > 0)) return { ...time, fault: 'has no samples of running code. Record it again, for longer.' };
  if (msPerWeight) return time;
  return { ...time, fault: `measures ${unit}, not time. Compare profiles that sample a clock.` };
}

function isChosen({ info }: Thread, { process, thread }: ThreadChoice): boolean {
  const holds = (name: unknown, text = ''): boolean =>
    (typeof name === 'string' ? name : '').toLowerCase().includes(text.toLowerCase());
  return holds(info.name, thread) && (holds(info.processName, process) || holds(info.processType, process));
}

function describeThread({ info }: Thread): string {
  return `${String(info.processName ?? info.processType)} / ${String(info.name)}`.slice(0, 100);
}
