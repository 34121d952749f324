// Holds a look-up's answer for every function of a binary to that of LLVM's tools.
import type { LookUp, Symbols } from '../../symbolicator';
import { libraryNamed } from '../../tasks/server/persistent-asker';
import { readSymbolFile } from '../../tasks/symbols';
import { demangled, type Frame, framesAt, placeOf, type Symbol, symbolsOf } from './reference';

export interface Sweep {
  status: string;
  addresses: number;
  inlined: number;
  differences: string[];
}

/** How many addresses of a function are tried, from its first byte to its last. */
const PROBES = 6;

/** Two demanglers spell these differently. None of them tells one function from another. */
const SPELLINGS: [RegExp, string][] = [
  [/ \[clone .*|::h[\da-f]{16}(\.llvm\.\d+)?$|\[[\da-f]{8,16}\]|@@?[A-Z].*|\s/g, ''],
  [/std::basic_string<char,std::char_traits<char>,std::allocator<char>>/g, 'std::string'],
  [/std::basic_(\w+stream)<char,std::char_traits<char>>/g, 'std::$1'],
  [/(std::(string|\w+stream)::~?)basic_/g, '$1'],
  [/decltype\(nullptr\)/g, 'std::nullptr_t'],
  [/\((unsigned)?(int|long|longlong)\)(?=-?\d)|(?<=[<,]-?\d+)u?l{0,2}\b/g, ''],
];
const spelled = (name: string): string => SPELLINGS.reduce((text, rule) => text.replace(...rule), name);

/** `binary` must be unstripped. What `lookUp` finds for its id may be split in any way. */
export async function sweep(binary: string, lookUp: LookUp): Promise<Sweep> {
  const symbols = symbolsOf(binary).filter(({ start }) => start > 0 && start < 2 ** 32);
  const owners = probes(symbols);
  const addresses = [...owners.keys()].sort((a, b) => a - b);
  const [linkage, short] = (['linkage', 'short'] as const).map((names) => framesAt(binary, addresses, names));
  const plain = demangled([...symbols, ...linkage.flat()].map(({ name }) => name));
  const isNamed = (ours: string, theirs: string): boolean => {
    const [own, full] = [spelled(ours), spelled(plain.get(theirs) ?? theirs)];
    // samply leaves out a template's return type.
    return (
      own === full || (plain.has(theirs) && />\(/.test(own.replace(/\[abi:\w+\]/g, '')) && full.endsWith(own))
    );
  };

  const [{ breakpadId, codeId = null }] = readSymbolFile(binary)!.builds;
  const library = { ...libraryNamed('swept', breakpadId), codeId };
  const { status, symbols: answer } = await lookUp({ library, addresses: Uint32Array.from(addresses) });
  const differences = addresses.flatMap((address, index) => {
    const ours = answer ? framesOf(answer, index) : [];
    const [theirs, aliases] = [linkage[index], owners.get(address)!];
    // One name from the DWARF stands for all of a C function's aliases and clones.
    const inDwarf = aliases.some((alias) => plain.has(alias)) ? [] : [short[index][0].name];
    const names = [
      ...aliases,
      ...inDwarf,
      ...aliases.map((alias) => alias.replace(/\.(cold|part|isra|constprop|lto_priv).*/, '')),
    ];
    const isSame =
      ours.length === theirs.length &&
      ours.every(
        ({ name, place }, depth) =>
          place === theirs[depth].place &&
          (depth === 0 ? names : [theirs[depth].name]).some((each) => isNamed(name, each)),
      );
    const show = (frames: Frame[]): string =>
      frames.map(({ name, place }) => `${plain.get(name) ?? name} ${place}`).join(' > ');
    return isSame ? [] : `0x${address.toString(16)}\n  ours   ${show(ours)}\n  theirs ${show(theirs)}`;
  });
  return {
    status,
    addresses: addresses.length,
    inlined: linkage.filter((frames) => frames.length > 1).length,
    differences,
  };
}

/** Each address to try, with the names of the symbols that hold it. */
function probes(symbols: Symbol[]): Map<number, string[]> {
  const starts = [...new Set(symbols.map(({ start }) => start))].sort((a, b) => a - b);
  const next = new Map(starts.map((start, index) => [start, starts[index + 1] ?? start + 1]));
  const isSized = symbols.some(({ size }) => size > 0);
  const byStart = new Map<number, Symbol[]>();
  for (const symbol of symbols) byStart.set(symbol.start, [...(byStart.get(symbol.start) ?? []), symbol]);

  const owners = new Map<number, string[]>();
  for (const [start, aliases] of byStart) {
    const distance = next.get(start)! - start;
    // A label without a size may only mark the end of a section. Mach-O and PE have no sizes, and padding.
    const size = Math.min(
      distance,
      isSized ? Math.max(...aliases.map((each) => each.size)) : Math.max(1, distance - 16),
    );
    for (let probe = 0; probe < PROBES && size > 0; probe++) {
      owners.set(
        start + Math.floor(((size - 1) * probe) / (PROBES - 1)),
        aliases.map(({ name }) => name),
      );
    }
  }
  return owners;
}

function framesOf({ strings, firstFrame, name, file, line }: Symbols, index: number): Frame[] {
  const frames = [];
  for (let at = firstFrame[index]; at < firstFrame[index + 1]; at++) {
    frames.push({ name: strings[name[at]] ?? '', place: placeOf(strings[file[at]], line[at]) });
  }
  return frames;
}
