// What llvm-symbolizer, llvm-nm and c++filt say of a binary. Addresses count from the start of its image.
import { execFileSync } from 'node:child_process';
import { readSymbolFile } from '../../tasks/symbols';

export interface Frame {
  name: string;
  /** FILE:LINE without folders, or empty. */
  place: string;
}

export interface Symbol {
  start: number;
  /** 0 if it is not known. */
  size: number;
  name: string;
}

const run = (program: string, args: string[], input?: string): string =>
  execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });

export const placeOf = (file: string | undefined, line: number): string =>
  file && line > 0 ? `${file.split(/[/\\]/).at(-1)}:${line}` : '';

function imageBase(binary: string): number {
  const headers = run('llvm-objdump', ['-p', binary]);
  return parseInt(/(?:LOAD off +\w+ vaddr|segname __TEXT\s+vmaddr|ImageBase)\s+(\w+)/.exec(headers)![1], 16);
}

export function symbolsOf(binary: string): Symbol[] {
  const [base, { format }] = [imageBase(binary), readSymbolFile(binary)!];
  const tables = format === 'elf' ? [[], ['-D']] : [[]];
  const text = tables.map((flags) => run('llvm-nm', ['-S', '--defined-only', ...flags, binary])).join('');
  return [...text.matchAll(/^(\w+) (\w+) [TtWi] ([^$.].*)$/gm)].map(([, start, size, name]) => ({
    start: parseInt(start, 16) - base,
    size: parseInt(size, 16),
    name: format === 'mach-o' ? name.replace(/^_/, '') : name,
  }));
}

/** Outermost first. With `linkage` names, that one's comes from the symbol table. */
export function framesAt(binary: string, addresses: number[], names: 'linkage' | 'short'): Frame[][] {
  const base = imageBase(binary);
  const flags = [
    `--obj=${binary}`,
    '--inlines',
    '--no-demangle',
    `--functions=${names}`,
    '--output-style=JSON',
  ];
  const lines = run('llvm-symbolizer', flags, addresses.map((address) => `${base + address}\n`).join(''));
  return lines
    .trimEnd()
    .split('\n')
    .map((line) => {
      const frames = JSON.parse(line).Symbol as { FunctionName: string; FileName: string; Line: number }[];
      return frames
        .map((each) => ({ name: each.FunctionName, place: placeOf(each.FileName, each.Line) }))
        .reverse();
    });
}

export function demangled(names: string[]): Map<string, string> {
  const mangled = [...new Set(names)].filter((name) => /^_[ZR]/.test(name));
  const lines = run('c++filt', ['--no-strip-underscore', '--no-recurse-limit'], mangled.join('\n')).split(
    '\n',
  );
  return new Map(mangled.map((name, index) => [name, lines[index]]));
}
