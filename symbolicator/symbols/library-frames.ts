import type { Symbols } from '../interface/symbolicator';
import { IndexMap, interning } from '../model/index-map';
import { NONE } from '../model/row-table';
import type { TableCopier } from '../model/table-copier';
import { blankFrame, FrameAt, FuncAt, namedSource, plainFunc, type Tables } from '../model/tables';
import { Richness, richnessOf } from './richness';

export interface Move {
  from: Tables;
  to: Tables;
  copier: TableCopier;
  /** Newer formats say only whether a frame is inlined, and frames that are written alike must be one. */
  maxInlineDepth: number;
}

/** Makes new frames from one library's answer. */
export class LibraryFrames {
  private readonly string: IndexMap;
  private readonly source: IndexMap;
  private readonly symbolAtStart = new Map<number, number>();
  private readonly frame = blankFrame();
  private readonly func = plainFunc(NONE, {});

  constructor(
    private readonly addresses: Uint32Array,
    private readonly symbols: Symbols,
    private readonly move: Move,
  ) {
    const { strings } = symbols;
    this.string = interning(strings, move.to.strings);
    this.source = new IndexMap(strings.length, this.internSource.bind(this));
  }

  /** An address's place in the answer, or NONE if it was not asked for. */
  indexOf(address: number): number {
    const { addresses } = this;
    let low = 0;
    for (let high = addresses.length; low < high;) {
      const middle = (low + high) >> 1;
      if (addresses[middle] < address) low = middle + 1;
      else high = middle;
    }
    return addresses[low] === address ? low : NONE;
  }

  richness(index: number): Richness {
    const { firstFrame, strings, name, file, line } = this.symbols;
    const outer = firstFrame[index];
    const count = firstFrame[index + 1] - outer;
    if (count === 0) return Richness.Unknown;
    // Has a file or a line. With `||`, V8 would drop this optimised code at the first frame without a file.
    const richness = richnessOf(strings[name[outer]], Math.max(file[outer], line[outer]) !== NONE);
    return count > 1 && richness >= Richness.Name ? Richness.Inlines : richness;
  }

  /** Adds the frames that take the place of `oldFrame` to `parts`, outermost first. */
  addFrames(index: number, oldFrame: number, parts: number[]): void {
    const { symbols, frame, func } = this;
    const { from, to, copier, maxInlineDepth } = this.move;
    const old = from.frames.columns;
    const oldFunc = old.func[oldFrame] | 0;
    const { isJS, relevantForJS, resource } = from.funcs.columns;
    const first = symbols.firstFrame[index];
    const count = symbols.firstFrame[index + 1] - first;
    const lib = copier.lib.get(old.lib[oldFrame] | 0);
    frame[FrameAt.address] = this.addresses[index];
    frame[FrameAt.lib] = lib;
    frame[FrameAt.category] = old.category[oldFrame];
    frame[FrameAt.subcategory] = old.subcategory[oldFrame];
    frame[FrameAt.innerWindowID] = old.innerWindowID[oldFrame];
    func[FuncAt.isJS] = isJS[oldFunc] | 0;
    func[FuncAt.relevantForJS] = relevantForJS[oldFunc] | 0;

    // An address between functions gets one frame too, which says so.
    for (let depth = 0; depth < Math.max(count, 1); depth++) {
      const known = depth < count;
      const name = this.nameOf(known ? symbols.name[first + depth] : NONE, index, depth);
      if (depth === 0) frame[FrameAt.nativeSymbol] = this.nativeSymbol(index, lib, name);
      func[FuncAt.name] = name;
      // After the name, as in a copied row: a second run must leave the strings in their order.
      func[FuncAt.resource] = copier.resource.get(resource[oldFunc] | 0);
      func[FuncAt.source] = known ? this.source.get(symbols.file[first + depth]) : NONE;
      frame[FrameAt.func] = to.funcs.internValues(func);
      frame[FrameAt.inlineDepth] = Math.min(depth, maxInlineDepth);
      frame[FrameAt.line] = known ? symbols.line[first + depth] : NONE;
      parts.push(to.frames.internValues(frame));
    }
  }

  private internSource(file: number): number {
    return this.move.to.sources.intern(namedSource(this.symbols.strings[file]));
  }

  private nameOf(name: number, index: number, depth: number): number {
    if (name !== NONE) return this.string.get(name);
    const place = `0x${this.addresses[index].toString(16)}${depth > 0 ? ` at inline depth ${depth}` : ''}`;
    return this.move.to.strings.intern(`<unknown at ${place}>`);
  }

  /** The assembly view shows one symbol's code, so all addresses of a function must share theirs. */
  private nativeSymbol(index: number, libIndex: number, name: number): number {
    const { functionStart, functionSize } = this.symbols;
    const address = functionStart[index] === NONE ? this.addresses[index] : functionStart[index];
    // A Map finds small integers fastest.
    let symbol = this.symbolAtStart.get(address | 0);
    if (symbol === undefined) {
      symbol = this.move.to.nativeSymbols.intern({
        libIndex,
        address,
        name,
        functionSize: functionSize[index],
      });
      this.symbolAtStart.set(address | 0, symbol);
    }
    return symbol;
  }
}
