import type { Symbols } from '../interface';
import { NONE } from '../model/row-table';
import { KeyedList } from '../model/tables';

/** Builds `Symbols`, one address after another. */
export class SymbolsBuilder {
  private readonly strings = new KeyedList<string>((text) => text);
  private readonly functionStart: number[] = [];
  private readonly functionSize: number[] = [];
  private readonly firstFrame: number[] = [];
  private readonly name: number[] = [];
  private readonly file: number[] = [];
  private readonly line: number[] = [];

  addAddress(functionStart: number, functionSize: number): void {
    this.functionStart.push(functionStart);
    this.functionSize.push(functionSize);
    this.firstFrame.push(this.name.length);
  }

  /** Adds a frame to the latest address, further in than its others. */
  addFrame(name: string | undefined, file: string | undefined, line: number): void {
    this.name.push(name === undefined ? NONE : this.strings.intern(name));
    this.file.push(file === undefined ? NONE : this.strings.intern(file));
    this.line.push(line);
  }

  copyAddress(from: Symbols, index: number): void {
    const text = (at: number): string | undefined => (at === NONE ? undefined : from.strings[at]);
    this.addAddress(from.functionStart[index], from.functionSize[index]);
    for (let frame = from.firstFrame[index]; frame < from.firstFrame[index + 1]; frame++) {
      this.addFrame(text(from.name[frame]), text(from.file[frame]), from.line[frame]);
    }
  }

  finish(): Symbols {
    return {
      strings: this.strings.values,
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
