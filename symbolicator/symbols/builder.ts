import type { Symbols } from '../interface/symbolicator';
import { IndexMap } from '../model/index-map';

/** Builds `Symbols`, one address after another. */
export class SymbolsBuilder {
  private readonly strings: string[] = [];
  /** For each of the `Symbols` that were copied from: where its strings are in ours. */
  private readonly copiedStrings = new Map<Symbols, IndexMap>();
  private readonly functionStart: number[] = [];
  private readonly functionSize: number[] = [];
  private readonly firstFrame: number[] = [];
  private readonly name: number[] = [];
  private readonly file: number[] = [];
  private readonly line: number[] = [];

  addString(text: string): number {
    return this.strings.push(text) - 1;
  }

  addAddress(functionStart: number, functionSize: number): void {
    this.functionStart.push(functionStart);
    this.functionSize.push(functionSize);
    this.firstFrame.push(this.name.length);
  }

  /** Adds a frame to the latest address, further in than its others. */
  addFrame(name: number, file: number, line: number): void {
    this.name.push(name);
    this.file.push(file);
    this.line.push(line);
  }

  copyAddress(from: Symbols, index: number): void {
    let string = this.copiedStrings.get(from);
    if (!string) {
      string = new IndexMap(from.strings.length, (at) => this.addString(from.strings[at]));
      this.copiedStrings.set(from, string);
    }
    this.addAddress(from.functionStart[index], from.functionSize[index]);
    for (let frame = from.firstFrame[index]; frame < from.firstFrame[index + 1]; frame++) {
      this.addFrame(string.get(from.name[frame]), string.get(from.file[frame]), from.line[frame]);
    }
  }

  finish(): Symbols {
    return {
      strings: this.strings,
      functionStart: new Float64Array(this.functionStart),
      functionSize: new Float64Array(this.functionSize),
      firstFrame: new Uint32Array(this.firstFrame.concat(this.name.length)),
      name: new Int32Array(this.name),
      file: new Int32Array(this.file),
      line: new Int32Array(this.line),
    };
  }
}

export function joinSymbols(parts: Symbols[]): Symbols {
  const builder = new SymbolsBuilder();
  for (const part of parts) part.functionStart.forEach((_, index) => builder.copyAddress(part, index));
  return builder.finish();
}
