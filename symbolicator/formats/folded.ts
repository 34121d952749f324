// One stack a line, outermost first, and then its count: `main;parse;read 12`.
import { ProfileError } from '../errors';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import { Builder, libraryAt, SOME_LIBRARY } from './builder/builder';
import { detached, linesOf } from './builder/lines';
import type { Measure } from './builder/track';
import type { FormatEntry, TextStart } from './format';

const USUAL_NAME = /\.(folded|collapsed)(\.txt)?(\.(gz|zst|xz|bz2))?$/;
const COUNT = /^\d{1,18}(\.\d+)?$/;
/** What logs and tables have between their semicolons: nothing, a space first, a number, a date, a setting or prose. */
const NO_FUNCTION =
  /^$|^\s|^["']|^\[?[\d\s.,:/+TZ-]+\]?$|^\d{4}-\d\d|^\w+=|"\}$|^[\w,.:]+( [\w,.:=%-]+)+$|\t/;
const LOG_LEVEL = /^\[?(TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|PASS|FAIL|OK)\]?$/i;
/** How FlameGraph's scripts and async-profiler mark the kernel's, JIT, inlined and interpreted frames. */
const MARK = /_\[[kjiw01]\]$/;

const SAMPLES: Measure = { name: 'samples', unit: 'samples' };
const THREAD = { name: 'All threads', pid: 0, tid: 0 };

export const folded: FormatEntry = {
  family: 'folded',
  title: 'folded stacks',
  result: 'beside',
  matchText: (text) => (isFolded(text) ? 1 : undefined),
  convert: async (input) => () => input.chunks((next) => readFolded(linesOf(next))),
};

const isStack = (line: string): boolean => line !== '' && !line.startsWith('# ');

function parseLine(line: string): { names: string[]; count: number } | undefined {
  const end = Math.max(line.lastIndexOf(' '), line.lastIndexOf('\t'));
  const count = line.slice(end + 1);
  if (end < 0 || !COUNT.test(count)) return undefined;
  const stack = line.slice(0, end).trimEnd();
  // py-spy writes a sample without frames so.
  return { names: stack === '' ? [] : stack.replace(/;$/, '').split(';'), count: Number(count) };
}

/** The format has no mark, so without the usual name the lines must read as a call tree does. */
function isFolded({ name, lines, rest, isGlimpse }: TextStart): boolean {
  const parsed = lines.filter(isStack).map(parseLine);
  if (parsed.length === 0) return isGlimpse && rest.includes(';');
  if (USUAL_NAME.test(name)) return parsed[0] !== undefined;
  if (parsed.includes(undefined)) return false;
  const stacks = parsed.map((line) => line!.names).filter((names) => names.length > 1);
  if (stacks.length === 0 || stacks.length * 2 < parsed.length) return isGlimpse && rest.includes(';');
  // A root may be a thread's name, with spaces.
  const callees = stacks.flatMap((names) => names.slice(1));
  const odd = callees.filter((each) => NO_FUNCTION.test(each.slice(0, 200))).length;
  const roots = new Set(stacks.map(([root]) => root));
  const isLog = [...roots].every((root) => LOG_LEVEL.test(root) || /^\[?\d[\d:./-]{4}/.test(root));
  const isTree = roots.size < stacks.length || stacks.some((names) => names.length > 3);
  return odd * 10 <= callees.length && !isLog && (isTree || isGlimpse);
}

function readFolded(lines: Iterable<string>): Profile {
  const builder = new Builder();
  const [library, kernel] = [libraryAt(SOME_LIBRARY), libraryAt('[kernel]')];
  const frames = new Map<string, number>();
  const frameOf = (text: string): number => {
    let frame = frames.get(text);
    if (frame === undefined) {
      const key = detached(text);
      const isKernel = key.endsWith('_[k]');
      frame = builder.frame({
        ...splitName(key.replace(MARK, '')),
        category: isKernel ? 'Kernel' : 'Native',
        library: isKernel ? kernel : library,
      });
      frames.set(key, frame);
    }
    return frame;
  };

  let [number, stacks, withTwoCounts] = [0, 0, 0];
  for (const line of lines) {
    number++;
    if (!isStack(line)) continue;
    const { names, count } = parseLine(line) ?? {};
    if (!names || count === undefined) throw new ProfileError(`its line ${number} is no stack with a count`);
    stacks++;
    if (/ \d{1,18}$/.test(names.at(-1) ?? '')) withTwoCounts++;
    if (count > 0) builder.sample(THREAD, SAMPLES, builder.stack(NONE, names.map(frameOf)), count, count);
  }
  if (stacks > 1 && withTwoCounts === stacks) {
    throw new ProfileError('each line has two counts, so it is a comparison and no profile');
  }
  return builder.finish({ main: SAMPLES, product: 'Folded stacks' });
}

/** py-spy's `work (app.py:12)` is one function, whatever the line. */
function splitName(text: string): { name: string; file?: string; line?: number } {
  const at = text.lastIndexOf(' (');
  const place = at > 0 ? /^([^()]+):(\d{1,9})\)$/.exec(text.slice(at + 2, at + 1000)) : null;
  return place
    ? { name: text.slice(0, at), file: place[1], line: Number(place[2]) || undefined }
    : { name: text };
}
