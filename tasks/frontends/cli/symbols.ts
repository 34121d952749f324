import { type Command, Option } from 'commander';
import type { Context } from '../../../base';
import type { PackOptions } from '../../commands/symbols/pack';
import type { TableOptions } from '../../commands/symbols/table';
import type { UftraceOptions } from '../../commands/uftrace/write';
import { addToolFlags, parseCount } from '../flags';

export function addSymbolsCommand(program: Command, context: Context): void {
  const symbols = program.command('symbols').description('make symbol tables and symbol files from binaries');

  addToolFlags(symbols.command('table'), { samply: false })
    .description("list the address, size and name of a binary's functions")
    .argument('<binary>', 'an ELF, Mach-O, PE or PDB file, or a dSYM bundle')
    .option('--json', 'print a JSON array')
    .option('--arch <name>', 'the part of a universal Mach-O file, such as arm64 (default: its first)')
    // Version 1 documented it here too, so scripts may still pass it.
    .addOption(new Option('--dump-syms <path>').hideHelp())
    .action(async (binary: string, options: TableOptions & { json?: boolean }) => {
      const { symbolTable, tableJson, tableText } = await import('../../commands/symbols/table');
      const rows = await symbolTable(binary, options, context);
      if (rows) process.stdout.write(options.json ? tableJson(rows) : tableText(rows));
      else process.exitCode = 1;
    });

  addToolFlags(symbols.command('pack'), { samply: false })
    .description('turn a build folder into the Breakpad zip that `run --symbols` takes')
    .argument('<dir>', 'searched for binaries and debug files')
    .requiredOption('--out <zip>', 'the zip to write')
    .option('--jobs <n>', 'binaries to convert at once (default: one a core)', parseCount)
    .option(
      '--dump-syms <path>',
      'a dump_syms to run in place of the pinned one (default: $PROFSYM_DUMP_SYMS)',
    )
    .action(async (dir: string, options: PackOptions) => {
      const { packSymbols } = await import('../../commands/symbols/pack');
      if (!(await packSymbols(dir, options, context))) process.exitCode = 1;
    });

  symbols
    .command('uftrace')
    .description("write uftrace's .sym, .dbg and map files, as QEMU's uftrace plugin needs them")
    .argument('<binary[:0xOFFSET]...>', 'each binary, and what was added to its addresses when it was loaded')
    .requiredOption('--out <dir>', 'the uftrace.data folder')
    .option('--prefix-symbols', "put the binary's name and a colon before each function's name")
    .option('--legacy', 'leave out the size column, which older uftrace (such as 0.13) does not read')
    .option('--nm <program>', 'an nm that reads these binaries', 'nm')
    .option('--addr2line <program>', 'an addr2line that reads these binaries', 'addr2line')
    .action(async (binaries: string[], options: UftraceOptions) => {
      const { writeUftraceFiles } = await import('../../commands/uftrace/write');
      if (!(await writeUftraceFiles(binaries, options, context))) process.exitCode = 1;
    });
}
