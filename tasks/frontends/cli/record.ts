import { type Command, Option } from 'commander';
import type { Context } from '../../../base';
import type { RecordOptions } from '../../commands/record';
import {
  CALL_GRAPHS,
  DEFAULT_FREQUENCY,
  DEFAULT_STACK_SIZE,
  parseStackSize,
} from '../../perf/record/settings';
import { addRunFlags, parseCount } from '../flags';

const EXAMPLES = `
Examples:
  profsym record --out profiles -- ./build/benchmark --quick
  profsym record --out base --runs 5 -- node bench.js
  profsym record --out profiles --stack-size 65528 --symbols debug -- ./build/server

The exit code is the command's, however bad the capture. Only if that is 0 can --fail-on make it 1.`;

export function addRecordCommand(program: Command, context: Context): void {
  const command = program
    .command('record')
    .description('run a command under Linux perf, then symbolicate the capture')
    .usage('[options] --out <dir> -- <command...>')
    .argument('<command...>', 'the command and its arguments')
    .passThroughOptions()
    .requiredOption('--out <dir>', 'where the profile and the report go')
    .option('--runs <n>', 'record the command n times, into run-1 to run-n', parseCount)
    .addOption(
      new Option('--call-graph <method>', 'fp is cheaper, but needs frame pointers in all of the code')
        .choices(CALL_GRAPHS)
        .default('dwarf'),
    )
    .option(
      '--stack-size <bytes>',
      'how much of the stack each sample copies: a multiple of 8, up to 65528',
      parseStackSize,
      DEFAULT_STACK_SIZE,
    )
    .option('--frequency <hz>', 'samples a second, of each running thread', parseCount, DEFAULT_FREQUENCY)
    .option('--no-jit-names', "don't have Node, Python and Java write the names of their functions")
    .addHelpText('after', EXAMPLES);
  addRunFlags(command, { failOn: 'never', out: false }).action(
    async (words: string[], options: RecordOptions) => {
      const { record } = await import('../../commands/record');
      const { printReport } = await import('../print-report');
      const { result, exitCode } = await record(words, options, context);
      if (result) printReport(result, context.log);
      process.exitCode = exitCode;
    },
  );
}
