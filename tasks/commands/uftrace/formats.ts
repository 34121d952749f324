// The text of the files in a uftrace.data folder. uftrace's records hold 48 bits of each address.
import type { TextSymbol } from './binutils';

export const ADDRESS_LIMIT = 1n << 48n;

export interface Mapping {
  path: string;
  start: bigint;
  end: bigint;
}

export function cutAddress(address: bigint): bigint {
  return address % ADDRESS_LIMIT;
}

/** As the other functions here need them: cut to 48 bits, and in that order. */
export function sortedForUftrace(symbols: TextSymbol[]): TextSymbol[] {
  return symbols
    .map((symbol) => ({ ...symbol, address: cutAddress(symbol.address) }))
    .sort((a, b) => Number(a.address - b.address));
}

export function symText(symbols: TextSymbol[], prefix: string): string {
  return symbols
    .map(({ address, size, name }) => `${hex(address)} ${hex(size)} T ${prefix}${name}\n`)
    .join('');
}

/** Without sizes, a symbol reaches to the next line's address, so a line of type `?` ends it before a gap. */
export function legacySymText(symbols: TextSymbol[], prefix: string): string {
  let end = 0n;
  return symbols
    .map(({ address, size, name }, index) => {
      if (address + size > end) end = address + size;
      const beforeGap = index + 1 === symbols.length || symbols[index + 1].address > end;
      return `${hex(address)} T ${prefix}${name}\n${beforeGap ? `${hex(end)} ? __func_end\n` : ''}`;
    })
    .join('');
}

export function dbgText(symbols: TextSymbol[]): string {
  return symbols
    .map(({ address, name, location }) =>
      location ? `F: 0x${address.toString(16)} ${name}\nL: ${location.line} ${location.file}\n` : '',
    )
    .join('');
}

export function mapText(mappings: Mapping[]): string {
  // uftrace takes all above the stack for its host's kernel, and would not look that up here.
  const top = hex(ADDRESS_LIMIT - 1n);
  // It takes the first line that holds an address. Binaries linked for different addresses can share
  // a start of 0, and then the one that ends first must come first.
  const lines = mappings
    .toSorted((a, b) => Number(a.end - b.end))
    .map(({ path, start, end }) => `${hex(start)}-${hex(end)} r--p 00000000 00:00 0 ${path}\n`);
  return `${top}-${top} rw-p 00000000 00:00 0 [stack]\n${lines.join('')}`;
}

function hex(value: bigint): string {
  return value.toString(16).padStart(12, '0');
}
