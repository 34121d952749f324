// What llvm-symbolizer, llvm-nm and c++filt say of a binary. Addresses count from the start of its image.
import { execFileSync } from 'node:child_process';
import { readSymbolFile } from '../../tasks/binaries';

export interface Frame {
  name: string;
  /** FILE:LINE without folders, or empty. */
  place: string;
}

export interface Symbol {
  start: number;
  /** 0 if it is not known. */
  size: number;
  sectionEnd: number;
  name: string;
}

/** Go's linker gives these a size, though they are no functions. */
const GO_MARK = /^(go:text|runtime\.e?text$)/;

const run = (program: string, args: string[], input?: string): string =>
  execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });

/** samply names a file of Rust's library or of a crate by its repository, as KIND:REPOSITORY:PATH:REVISION. */
export function placeOf(file: string | undefined, line: number): string {
  const path = file?.replace(/^((git|cargo):.*):\w+$/, '$1');
  return path && line > 0 ? `${path.split(/[/\\:]/).at(-1)}:${line}` : '';
}

function imageBase(binary: string): number {
  const headers = run('llvm-objdump', ['-p', binary]);
  return parseInt(/(?:LOAD off +\w+ vaddr|segname __TEXT\s+vmaddr|ImageBase)\s+(\w+)/.exec(headers)![1], 16);
}

export function symbolsOf(binary: string): Symbol[] {
  const [base, { format }] = [imageBase(binary), readSymbolFile(binary)!];
  const tables = format === 'elf' ? [[], ['-D']] : [[]];
  const text = tables.map((flags) => run('llvm-nm', ['-S', '--defined-only', ...flags, binary])).join('');
  const code = [...run('llvm-objdump', ['-h', binary]).matchAll(/^ *\d+ \S+ +(\w+) (\w+) .*TEXT/gm)].map(
    ([, size, start]) => [size, start].map((hex) => parseInt(hex, 16)),
  );
  return [...text.matchAll(/^(\w+) (\w+) [TtWi] ([^$.].*)$/gm)].flatMap(([, hex, size, name]) => {
    const address = parseInt(hex, 16);
    const section = code.find(([size, start]) => address >= start && address < start + size);
    if (!section || GO_MARK.test(name)) return [];
    return {
      start: address - base,
      size: parseInt(size, 16),
      sectionEnd: section[0] + section[1] - base,
      name: format === 'mach-o' ? name.replace(/^_/, '') : name,
    };
  });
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

/** As GNU and LLVM spell each. Either fails on some. */
export function demangled(names: string[]): Map<string, string[]> {
  const mangled = [...new Set(names)].filter((name) => /^_[ZR]/.test(name));
  const by = (program: string, ...flags: string[]): string[] =>
    run(program, ['--no-strip-underscore', ...flags], mangled.join('\n')).split('\n');
  const [gnu, llvm] = [by('c++filt', '--no-recurse-limit'), by('llvm-cxxfilt')];
  return new Map(
    mangled.map((name, index) => [name, [gnu[index], llvm[index]].filter((each) => each !== name)]),
  );
}
