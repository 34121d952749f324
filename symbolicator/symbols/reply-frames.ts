// A reply repeats each name and path in full, many times over. It is pulled apart, and not parsed whole,
// so that each becomes a string only once.
import type { Symbols } from '../interface/symbolicator';
import { Byte } from '../json/bytes';
import { Interner } from '../json/interner';
import type { JsonReader } from '../json/reader';
import { Token } from '../json/tokens';
import { NONE } from '../model/row-table';
import { SymbolsBuilder } from './builder';

const KEYS = ['function', 'file', 'line', 'module_offset', 'function_offset', 'function_size', 'inlines'];

/** Indexes into KEYS. */
const enum Key {
  Function,
  File,
  Line,
  ModuleOffset,
  FunctionOffset,
  FunctionSize,
  Inlines,
}

/** By byte. NaN where it is no digit. */
const HEX_DIGITS = new Float64Array(256).map((_, byte) => parseInt(String.fromCharCode(byte), 16));

export function garbage(cause: string): never {
  throw new Error(`its reply ${cause}`);
}

/** Reads one stack of a reply: a frame for each address. */
export class ReplyFrames {
  private readonly builder = new SymbolsBuilder();
  private readonly strings = new Interner((text) => this.builder.addString(text));
  private readonly keys = new Interner((key) => KEYS.indexOf(key));
  /** The name, file and line of the address's inlined calls from the inside out, and then of its function. */
  private readonly calls: number[] = [];
  private functionOffset = NaN;
  private functionSize = NaN;

  constructor(private readonly reader: JsonReader) {}

  read(addresses: Uint32Array): Symbols {
    this.readAddresses(addresses);
    return this.builder.finish();
  }

  private readAddresses(addresses: Uint32Array): void {
    const { reader, builder, calls } = this;
    for (let more = reader.firstItem(), index = 0; more; more = reader.nextItem(), index++) {
      if (index === addresses.length) garbage('does not have one frame for each address');
      this.functionOffset = this.functionSize = NaN;
      const end = this.readCall(addresses[index], 0);
      if (calls[end - 3] === NONE) {
        builder.addAddress(NONE, NONE);
        continue;
      }
      const size = this.functionSize >= 0 ? this.functionSize : NONE;
      builder.addAddress(functionStart(addresses[index], this.functionOffset), size);
      for (let at = end - 3; at >= 0; at -= 3) builder.addFrame(calls[at], calls[at + 1], calls[at + 2]);
    }
  }

  /** Reads a frame or an inlined call into `calls` at `end`, and gives the new end. */
  private readCall(address: number, end: number): number {
    const { reader, calls } = this;
    if (reader.peek() !== Token.OpenObject) garbage('has a frame that is no object');
    let name = NONE;
    let file = NONE;
    let line = NONE;
    for (reader.at++; reader.nextItem();) {
      const key = reader.readId(this.keys);
      const kind = reader.peek();
      if (key === Key.Function && kind === Token.String) name = reader.readId(this.strings);
      else if (key === Key.File && kind === Token.String) file = reader.readId(this.strings);
      else if (key === Key.Line && kind === Token.Number) line = lineNumber(reader.readCell());
      else if (key === Key.FunctionOffset) this.functionOffset = readHex(reader);
      else if (key === Key.FunctionSize) this.functionSize = readHex(reader);
      else if (key === Key.Inlines && kind === Token.OpenArray) {
        for (let more = reader.firstItem(); more; more = reader.nextItem()) end = this.readCall(address, end);
      } else if (key !== Key.ModuleOffset) reader.skipValue();
      else if (readHex(reader) !== address) garbage('is about other addresses');
    }
    calls[end] = name;
    calls[end + 1] = file;
    calls[end + 2] = line;
    return end + 3;
  }
}

function lineNumber(line: number): number {
  return line >= 0 && line < 2 ** 31 ? line | 0 : NONE;
}

/** A string such as "0x1a", "-0x10" or "0x-10". Gives NaN for anything else. */
function readHex(reader: JsonReader): number {
  const { window, tokens, at } = reader;
  if (tokens.kinds[at] !== Token.String) {
    reader.skipValue();
    return NaN;
  }
  reader.at++;
  const { bytes } = window;
  const end = tokens.ends[at] - 1;
  let pos = tokens.starts[at] + 1;
  const isNegative = bytes[pos] === Byte.Minus || bytes[pos + 2] === Byte.Minus;
  pos += isNegative ? 3 : 2;
  let value = pos < end ? 0 : NaN;
  while (pos < end) value = value * 16 + HEX_DIGITS[bytes[pos++]];
  return isNegative ? -value : value;
}

/**
 * A function's cold part can lie before its entry. The offset is then negative, or wrapped to 32 bits.
 * Where it makes no sense either way, the address stands for the function.
 */
function functionStart(address: number, offset: number): number {
  const start = address - (offset > address && offset >= 2 ** 31 ? offset - 2 ** 32 : offset);
  return start >= 0 && start < 2 ** 32 ? start : address;
}
