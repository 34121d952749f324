import type { Profile } from '../../model/profile';
import { NONE } from '../../model/row-table';
import { Builder, libraryAt, SOME_LIBRARY } from '../builder/builder';
import { checkLimit } from '../builder/limits';
import { detached } from '../builder/lines';
import type { Measure } from '../builder/track';
import { samplesIn, type ScriptSample } from './samples';
import type { ScriptFrame } from './syntax';

/** The best to judge by comes first. */
const UNITS: Measure['unit'][] = ['cpu', 'cycles', 'samples', 'count'];
const KERNEL = /^\[kernel|\.ko(\.\w+)?$|vmlinux/;
/** Enough to tell the interval by. */
const MAX_GAPS = 1000;

type Series = Measure & { gaps: number[]; last?: ScriptSample };

export function readPerfScript(lines: Iterable<string>): Profile {
  const builder = new Builder();
  const frames = new Map<string, number>();
  const series = new Map<string, Series>();
  let [start, product, namesLibraries] = [Infinity, '', false];

  function frameOf({ address, symbol, file, line }: ScriptFrame, path: string, inlineDepth: number): number {
    const key = [symbol ?? `0x${address}`, path, inlineDepth, file, line].join('\n');
    let frame = frames.get(key);
    if (frame === undefined) {
      const kept = detached(key);
      const [name, library, , source] = kept.split('\n');
      frame = builder.frame({
        name,
        category: KERNEL.test(path) ? 'Kernel' : 'Native',
        library: path === '[unknown]' && !symbol ? undefined : libraryAt(library),
        inlineDepth,
        file: source,
        line,
      });
      frames.set(kept, frame);
    }
    return frame;
  }

  /** perf calls even an outer function inlined, and leaves its library out, where DWARF has another name for it. */
  function stackOf(innermostFirst: ScriptFrame[]): number {
    let [path, depth] = [SOME_LIBRARY, 0];
    const calls = innermostFirst.toReversed().map((frame, index, all) => {
      depth = frame.isInlined && all[index - 1]?.address === frame.address ? depth + 1 : 0;
      if (depth === 0) path = frame.library ?? SOME_LIBRARY;
      namesLibraries ||= frame.library !== undefined;
      return frameOf(frame, path, depth);
    });
    return builder.stack(NONE, calls);
  }

  for (const sample of samplesIn(lines)) {
    const { command, pid, tid, time, period = 1 } = sample;
    const found = measureOf(sample);
    if (!series.has(found.name))
      checkLimit('sample types', series.set(found.name, { ...found, gaps: [] }).size);
    const measure = series.get(found.name)!;
    const amount = { cpu: period / 1000, samples: 1 }[measure.unit as string] ?? period;
    const sinceLast = measure.last?.tid === tid ? time! - measure.last.time! : 0;
    const gap = measure.unit === 'cpu' ? amount / 1000 : sinceLast;
    if (gap > 0 && measure.gaps.length < MAX_GAPS) measure.gaps.push(gap);
    measure.last = sample;
    start = Math.min(start, time ?? Infinity);
    product ||= command;
    const thread = { name: command || `Thread ${tid}`, pid, tid };
    builder.sample(thread, measure, stackOf(sample.frames), 1, amount, time);
  }

  const ranked = [...series.values()].sort((a, b) => UNITS.indexOf(a.unit) - UNITS.indexOf(b.unit));
  const main = ranked.at(0) ?? { name: 'samples', unit: 'samples', gaps: [] };
  return builder.finish({
    main,
    product: `${main.name} of ${product || 'a perf script'}`,
    interval: main.gaps.sort((a, b) => a - b).at(main.gaps.length >> 1),
    start,
    showsThreadStarts: namesLibraries,
  });
}

/** A hybrid CPU has one event for each kind of core, and they are joined. */
function measureOf({ event = 'samples', period }: ScriptSample): Measure {
  const name = event.replace(/^cpu_(?:core|atom|lowpower)\/([^/]*)\/?/, '$1:').replace(/:$/, '');
  const clock = /^(cpu-clock|task-clock|(cpu-)?cycles|samples)\b/.exec(name)?.[1];
  if (!clock) return { name, unit: 'count' };
  if (period === undefined || clock === 'samples') return { name, unit: 'samples' };
  return { name, unit: clock.endsWith('clock') ? 'cpu' : 'cycles' };
}
