// GNU's and LLVM's nm and addr2line take the flags used here, and print the same.
import path from 'node:path';
import { type Context, errorText, runProgram, UsageError, withWorkDir } from '../../../base';
import { requireBinary } from '../../binaries/require-binary';
import { copyHidingSymbols } from './hide-symbols';

const PAGE_SIZE = 4096n;
/** With fewer, addr2line's search of the symbols costs less than a copy of the binary. */
const MANY_SYMBOLS = 10_000;

export interface Binutils {
  nm: string;
  addr2line: string;
}

export interface TextSymbol {
  address: bigint;
  size: bigint;
  name: string;
  location?: { file: string; line: number };
}

/** Runs each tool once. Throws a UsageError if a tool can't be started, and an Error if it refuses the file. */
export async function readTextSymbols(
  file: string,
  tools: Binutils,
  context: Context,
): Promise<TextSymbol[]> {
  const { format, debugLink } = requireBinary(file);
  const run = async (tool: keyof Binutils, args: string[], input?: string): Promise<string> => {
    const options = { input, env: { ...context.env, LC_ALL: 'C' }, signal: context.signal };
    const { stdout, failure } = await runProgram(tools[tool], args, options).catch((error: unknown) => {
      context.signal.throwIfAborted();
      throw new UsageError(
        `Can't run ${tools[tool]}: ${errorText(error)}. Install binutils, or name another with --${tool}.`,
      );
    });
    if (failure) {
      throw new Error(
        `${tools[tool]} ${failure}. For another architecture, name a cross tool with --${tool}.`,
      );
    }
    return stdout;
  };

  // An absolute path can't be taken for a flag.
  const binary = path.resolve(file);
  const symbols = parseNm(await run('nm', ['--print-size', binary]));
  if (symbols.length === 0) throw new Error('it names no function. Give the unstripped binary.');
  // On standard input, because 100,000 addresses don't fit on a command line.
  const addresses = symbols.map(({ address }) => `0x${address.toString(16)}\n`).join('');
  const locate = (target: string): Promise<string> => run('addr2line', ['-e', target], addresses);
  const locateInCopy = async (tempDir: string): Promise<string> => {
    const copy = path.join(tempDir, path.basename(binary));
    // With no room for a copy, it only takes longer.
    return copyHidingSymbols(binary, copy).then(
      () => locate(copy),
      () => locate(binary),
    );
  };
  // A debug file is found from the binary's own place.
  const wantsCopy = format === 'elf' && !debugLink && symbols.length >= MANY_SYMBOLS;
  const answers = (await (wantsCopy ? withWorkDir(locateInCopy) : locate(binary)))
    .split(/\r?\n/)
    .slice(0, -1);
  if (answers.length !== symbols.length) {
    throw new Error(
      `${tools.addr2line} gave ${answers.length} lines for ${symbols.length} addresses. Name another with --addr2line.`,
    );
  }
  return symbols.map((symbol, index) => ({ ...symbol, location: parseLocation(answers[index]) }));
}

/** The functions that have a size. Weak ones count: every C++ template and inline function is weak. */
export function parseNm(text: string): TextSymbol[] {
  const rows = [...text.matchAll(/^([0-9a-f]+) (?:([0-9a-f]+) )?([TtWwi]) (.+)$/gm)].map(
    ([, address, size = '0', type, name]) => ({
      address: BigInt(`0x${address}`),
      size: BigInt(`0x${size}`),
      type,
      name,
    }),
  );
  // nm also says W of a weak thread-local variable, whose "address" is a small offset, below all code.
  const lowest = rows.some(({ type, address }) => /t/i.test(type) && address < PAGE_SIZE) ? 0n : PAGE_SIZE;
  return rows
    .filter(({ address, size }) => size > 0n && address >= lowest)
    .map(({ address, size, name }) => ({ address, size, name }));
}

/** Reads `FILE:LINE`, with or without ` (discriminator N)`. Undefined where either is unknown. */
export function parseLocation(text: string): TextSymbol['location'] {
  const [, file, line] = /^(.+):([1-9]\d*)(?: \(discriminator \d+\))?$/.exec(text) ?? [];
  return file === undefined || file === '??' ? undefined : { file, line: Number(line) };
}
