// A return address is moved back by one byte, into its call. But the kernel, for a signal handler, and makecontext,
// for a fiber, plant one that is the first byte of a function, and that then lies in the gap before it.
// Only the name tells the two apart: a fiber's stack is whole there, and a handler's is not.
import type { LibraryRequest, LookUp, Symbols } from '../interface/symbolicator';
import { SymbolsBuilder } from './builder';

const TRAMPOLINES = ['__restore_rt', '__start_context'];

/** Gives `symbols` with those names in place of their gaps. */
export async function nameTrampolines(
  { library, addresses }: LibraryRequest,
  symbols: Symbols,
  lookUp: LookUp,
): Promise<Symbols> {
  const { firstFrame } = symbols;
  const gaps = addresses.filter(
    (address, at) => firstFrame[at] === firstFrame[at + 1] && address < 2 ** 32 - 1,
  );
  if (gaps.length === 0) return symbols;
  const { symbols: next } = await lookUp({ library, addresses: gaps.map((address) => address + 1) });
  if (!next) return symbols;

  const named = new Map<number, number>();
  gaps.forEach((address, at) => {
    const isStart = next.functionStart[at] === address + 1;
    if (isStart && TRAMPOLINES.includes(next.strings[next.name[next.firstFrame[at]]])) named.set(address, at);
  });
  if (named.size === 0) return symbols;
  const builder = new SymbolsBuilder();
  addresses.forEach((address, at) =>
    named.has(address) ? builder.copyAddress(next, named.get(address)!) : builder.copyAddress(symbols, at),
  );
  return builder.finish();
}
