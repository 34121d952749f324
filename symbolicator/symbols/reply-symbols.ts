// The two forms of a job's answer: any server's stack of frames, and the columns of our patched samply.
import type { Symbols } from '../interface/symbolicator';
import { isObject } from '../model/checks';
import { KeyedList } from '../model/keyed-list';
import type { JsonObject } from '../model/profile';
import { NONE } from '../model/row-table';
import { SymbolsBuilder } from './builder';

const WRONG_COUNT = 'does not have one frame for each address';
const WRONG_ADDRESSES = 'is about other addresses';

export function garbage(cause: string): never {
  throw new Error(`its reply ${cause}`);
}

export function symbolsOfStack(stack: unknown, addresses: Uint32Array): Symbols {
  if (!Array.isArray(stack) || stack.length !== addresses.length) garbage(WRONG_COUNT);
  const builder = new SymbolsBuilder();
  const strings = new KeyedList<string>();
  const indexOf = (text: unknown): number => (typeof text === 'string' ? strings.intern(text) : NONE);
  addresses.forEach((address, index) => {
    const frame = frameOf(stack[index]);
    if ('module_offset' in frame && parseHex(frame.module_offset) !== address) garbage(WRONG_ADDRESSES);
    if (typeof frame.function !== 'string') return builder.addAddress(NONE, NONE);
    const size = parseHex(frame.function_size);
    builder.addAddress(functionStart(address, parseHex(frame.function_offset)), size >= 0 ? size : NONE);
    const inlines = Array.isArray(frame.inlines) ? frame.inlines.map(frameOf).reverse() : [];
    for (const call of [frame, ...inlines])
      builder.addFrame(indexOf(call.function), indexOf(call.file), lineNumber(call.line));
  });
  return { ...builder.finish(), strings: strings.values };
}

/** toolchain/patches/23-columns-reply.patch has the form. */
export function symbolsOfColumns(columns: JsonObject, addresses: Uint32Array): Symbols {
  const { strings } = columns;
  if (!Array.isArray(strings) || strings.some((text) => typeof text !== 'string')) garbage('has no strings');
  const column = (name: string, length: number, below = 2 ** 32): number[] => {
    const values = columns[name];
    if (!Array.isArray(values) || values.length !== length) garbage(WRONG_COUNT);
    return areAllBelow(values, below) ? values : garbage(`has an impossible ${name}`);
  };
  const { length } = addresses;
  if (column('address', length).some((address, at) => address !== addresses[at])) garbage(WRONG_ADDRESSES);
  const firstFrame = new Uint32Array(length + 1);
  column('frame_count', length, 2 ** 16).forEach(
    (count, at) => (firstFrame[at + 1] = firstFrame[at] + Math.max(count, 0)),
  );
  return {
    strings,
    functionStart: new Float64Array(column('function_start', length)),
    functionSize: new Float64Array(column('function_size', length)),
    firstFrame,
    name: new Int32Array(column('function', firstFrame[length], strings.length)),
    file: new Int32Array(column('file', firstFrame[length], strings.length)),
    line: new Int32Array(column('line', firstFrame[length]).map(lineNumber)),
  };
}

function areAllBelow(values: unknown[], limit: number): values is number[] {
  for (let at = 0; at < values.length; at++) {
    const value = values[at] as number;
    if (!(Number.isInteger(value) && value >= NONE && value < limit)) return false;
  }
  return true;
}

const frameOf = (frame: unknown): JsonObject =>
  isObject(frame) ? frame : garbage('has a frame that is no object');

const lineNumber = (line: unknown): number =>
  typeof line === 'number' && line >= 0 && line < 2 ** 31 ? line | 0 : NONE;

/** A string such as "0x1a", "-0x10" or "0x-10". Gives NaN for anything else. */
function parseHex(text: unknown): number {
  if (typeof text !== 'string') return NaN;
  return text.includes('-') ? -Number(text.replace('-', '')) : Number(text || NaN);
}

/**
 * A function's cold part can lie before its entry. The offset is then negative, or wrapped to 32 bits.
 * Where it makes no sense either way, the address stands for the function.
 */
function functionStart(address: number, offset: number): number {
  const start = address - (offset > address && offset >= 2 ** 31 ? offset - 2 ** 32 : offset);
  return start >= 0 && start < 2 ** 32 ? start : address;
}
