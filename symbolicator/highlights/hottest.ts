import type { HotCode, HotFunction } from '../interface/highlights';
import { uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import type { FrameNames } from './frame-names';
import { largest } from './largest';
import { totalsOfKeys } from './totals';
import { shareOf, type Weights } from './weights';

const MAX_FUNCTIONS = 10;
const MAX_INLINED = 6;
/** Of the profile, for a function; and of its function, for inlined code. Less is noise. */
const LEAST_SHARE = { function: 0.001, inlined: 0.05 };

/** A function, or a function where it was inlined, and the weight of its instructions. */
class Code {
  weight = 0;
  /** By the row of the function table, which has the file, and then by line. */
  readonly lines = new Map<number, Map<number, number>>();
  readonly inlined = new Map<number, Code>();

  constructor(
    readonly key: number,
    readonly depth: number,
  ) {}

  /** Counts a stack's frames from this code's own, which is the last, inwards. */
  add(frames: number[], weight: number, tables: Tables, names: FrameNames): void {
    const frame = frames.pop()!;
    const [func, line] = [tables.frames.columns.func[frame], tables.frames.columns.line[frame]];
    this.weight += weight;
    const lines = this.lines.get(func) ?? new Map<number, number>();
    this.lines.set(func, lines.set(line, (lines.get(line) ?? 0) + weight));
    if (frames.length === 0 || this.depth === MAX_INLINED) return;
    const key = names.keys[frames[frames.length - 1]];
    if (!this.inlined.has(key)) this.inlined.set(key, new Code(key, this.depth + 1));
    this.inlined.get(key)!.add(frames, weight, tables, names);
  }

  /** All that was inlined here, each before what was inlined into it, heaviest first. */
  descendants(): Code[] {
    const heaviestFirst = [...this.inlined.values()].sort((a, b) => b.weight - a.weight);
    return heaviestFirst.flatMap((code) => [code, ...code.descendants()]);
  }
}

/** The functions whose own instructions ran most. Inlined code counts for the function that holds it. */
export function findHottest(
  tables: Tables,
  weights: Weights,
  totalOfStack: Float64Array,
  names: FrameNames,
): HotFunction[] {
  const { sampledLength: length, prefix, frame } = tables.stacks;
  const [holder, ownWeight] = [uninitialized(Int32Array, length), zeros(Float64Array, names.keyCount)];
  weighHolders(
    prefix,
    frame,
    tables.frames.columns.inlineDepth,
    names.keys,
    weights.ofStack,
    holder,
    ownWeight,
  );
  const keys = largest(ownWeight, MAX_FUNCTIONS).filter(
    (key) => ownWeight[key] >= weights.total * LEAST_SHARE.function,
  );
  const hot = keys.map((key) => weighCode(key, holder, weights.ofStack, tables, names));

  const describe = ({ key, lines, weight }: Code): HotCode => {
    const places = [...lines].flatMap(([func, ofFile]) =>
      [...ofFile].map(([line, weight]) => ({ func, line, weight })),
    );
    const [{ func, line }] = places.sort(
      (a, b) => +(b.line > 0) - +(a.line > 0) || b.weight - a.weight || a.line - b.line,
    );
    const file = names.isNameless(key) ? undefined : names.fileOf(func);
    return {
      name: names.describe(key).name,
      ...(file && { file, ...(line > 0 && { line }) }),
      share: shareOf(weight, weights.total),
    };
  };
  const totals = totalsOfKeys(tables.stacks, totalOfStack, names.keys, names.keyCount);
  return hot.map((code) => ({
    ...names.describe(code.key),
    ...describe(code),
    total: shareOf(totals[code.key], weights.total),
    inlined: heaviestInlined(code).map((inner) => ({ ...describe(inner), depth: inner.depth })),
  }));
}

function weighCode(
  key: number,
  holder: Int32Array,
  weightOfStack: Float64Array,
  tables: Tables,
  names: FrameNames,
): Code {
  const code = new Code(key, 0);
  for (let stack = -1; (stack = holder.indexOf(key, stack + 1)) >= 0;) {
    if (weightOfStack[stack] > 0) code.add(inlinedFrames(tables, stack), weightOfStack[stack], tables, names);
  }
  return code;
}

/** Per stack, the key of the function that holds its instruction; and per key, the weight of its instructions. */
function weighHolders(
  prefix: Int32Array,
  frame: Int32Array,
  inlineDepth: ArrayLike<number>,
  keyOfFrame: Int32Array,
  weightOfStack: Float64Array,
  holder: Int32Array,
  ownWeight: Float64Array,
): void {
  for (let stack = 0; stack < holder.length; stack++) {
    const isInlined = inlineDepth[frame[stack]] > 0 && prefix[stack] !== NONE;
    holder[stack] = isInlined ? holder[prefix[stack]] : keyOfFrame[frame[stack]];
    ownWeight[holder[stack]] += weightOfStack[stack];
  }
}

/** A stack's frames, from its leaf out to the function that holds the instruction. */
function inlinedFrames({ stacks: { prefix, frame }, frames }: Tables, stack: number): number[] {
  const found = [frame[stack]];
  for (let at = stack; frames.columns.inlineDepth[frame[at]] > 0 && prefix[at] !== NONE;) {
    found.push(frame[(at = prefix[at])]);
  }
  return found;
}

/** Keeps their order. None outweighs the code that holds it, which comes first, so none loses its holder. */
function heaviestInlined(holder: Code): Code[] {
  const codes = holder.descendants().filter(({ weight }) => weight >= holder.weight * LEAST_SHARE.inlined);
  const kept = new Set(codes.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_INLINED));
  return codes.filter((code) => kept.has(code));
}
