// A library with as much DWARF as a large program has, and profiles of it. It needs g++ and binutils.
import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSymbolFile } from '../../tasks/binaries';
import { symbolsOf } from '../sweep/reference';

const PROGRAM = path.join(__dirname, '../../test/fixtures/names/program.cc');
const ADDRESSES = 5000;

/** One C++ file, full of inlined templates, linked in again and again. */
export function largeLibrary(scratch: string, bytes: number): string {
  const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { cwd: scratch });
  const library = path.join(scratch, 'liblarge.so');
  const link = (copies: number): number => {
    run('g++', '-shared', '-Wl,--build-id', ...Array<string>(copies).fill('unit.o'), '-o', library);
    return statSync(library).size;
  };
  run('g++', '-std=c++17', '-O2', '-g', '-fPIC', '-fno-gnu-unique', '-c', PROGRAM, '-o', 'program.o');
  // With only local symbols, no copy clashes with another or is folded into it.
  run('ld', '-r', '--force-group-allocation', 'program.o', '-o', 'unit.o');
  run('objcopy', '--keep-global-symbol=none', 'unit.o');
  link(Math.ceil(bytes / (link(2) - link(1))) + 50);
  return library;
}

/** A folder of Gecko profiles, each with other addresses from all over the library. */
export function profilesOf(library: string, count: number, scratch: string): string {
  const folder = path.join(scratch, `${count}-of-dwarf`);
  mkdirSync(folder);
  const functions = symbolsOf(library).filter(({ size }) => size > 0);
  const [{ breakpadId }] = readSymbolFile(library)!.builds;
  const name = path.basename(library);
  const libs = [
    { name, debugName: name, path: '', debugPath: '', breakpadId, start: 0, end: 2 ** 31, offset: 0 },
  ];
  const table = (columns: string[], data: unknown[][]): object => ({
    schema: Object.fromEntries(columns.map((column, index) => [column, index])),
    data,
  });
  for (let profile = 0; profile < count; profile++) {
    const rows = Array.from({ length: ADDRESSES }, (_, row) => row);
    const stringTable = rows.map((row) => {
      const spread = (profile * ADDRESSES + row) * 7919;
      const { start, size } = functions[spread % functions.length];
      return `0x${(start + (spread % size)).toString(16)}`;
    });
    const thread = {
      name: 'main',
      pid: 1,
      tid: 1,
      stringTable,
      frameTable: table(
        ['location'],
        rows.map((row) => [row]),
      ),
      stackTable: table(
        ['prefix', 'frame'],
        rows.map((row) => [null, row]),
      ),
      samples: table(
        ['stack', 'time'],
        rows.map((row) => [row, row]),
      ),
      markers: table(['name', 'startTime', 'endTime', 'phase', 'category', 'data'], []),
    };
    const categories = [{ name: 'Other', color: 'grey', subcategories: ['Other'] }];
    const meta = { version: 36, interval: 1, startTime: 0, processType: 0, categories, markerSchema: [] };
    writeFileSync(
      path.join(folder, `profile_${profile}.json`),
      JSON.stringify({ meta, libs, threads: [thread], processes: [] }),
    );
  }
  return folder;
}
