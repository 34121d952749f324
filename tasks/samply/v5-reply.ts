// Answers /symbolicate/v5 from our own look-ups.
import type { LibraryAnswer, Symbols } from '../../symbolicator';

export type Ask = (debugName: string, breakpadId: string, addresses: Uint32Array) => Promise<LibraryAnswer>;

export interface V5Job {
  memoryMap: [debugName: string, breakpadId: string][];
  stacks: [library: number, address: number][][];
}

export async function answerJob({ memoryMap, stacks }: V5Job, ask: Ask): Promise<object> {
  const frames = stacks.flat().filter(([, address]) => address === address >>> 0);
  const libraries = await Promise.all(
    memoryMap.map(async ([debugName, breakpadId], index) => {
      const wanted = frames.filter(([library]) => library === index).map(([, address]) => address);
      const addresses = Uint32Array.from(new Set(wanted)).sort();
      const { symbols } = await ask(String(debugName), String(breakpadId), addresses);
      return { symbols, positions: new Map(Array.from(addresses, (address, i) => [address, i])) };
    }),
  );
  return {
    found_modules: Object.fromEntries(
      memoryMap.map((key, i) => [key.join('/'), Boolean(libraries[i].symbols)]),
    ),
    stacks: stacks.map((stack) =>
      stack.map(([library, address], frame) => {
        const { symbols, positions } = libraries[library] ?? {};
        const position = positions?.get(address);
        const known = symbols && position !== undefined ? describe(symbols, position, address) : {};
        return { frame, module: memoryMap[library]?.[0], module_offset: hex(address), ...known };
      }),
    ),
  };
}

function describe(symbols: Symbols, position: number, address: number): object {
  const { strings, firstFrame, name, file, line, functionStart, functionSize } = symbols;
  const frames = [];
  for (let i = firstFrame[position]; i < firstFrame[position + 1]; i++) {
    frames.push({
      function: strings[name[i]],
      file: strings[file[i]],
      line: line[i] < 0 ? undefined : line[i],
    });
  }
  const [outer, ...inlines] = frames;
  if (outer?.function === undefined) return {};
  const [start, size] = [functionStart[position], functionSize[position]];
  return {
    ...outer,
    function_offset: hex(start < 0 ? 0 : Math.max(0, address - start)),
    function_size: size < 0 ? undefined : hex(size),
    inlines: inlines.length > 0 ? inlines.reverse() : undefined,
  };
}

function hex(number: number): string {
  return `0x${number.toString(16)}`;
}
