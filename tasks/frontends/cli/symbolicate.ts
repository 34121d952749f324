import type { Command } from 'commander';
import type { Context } from '../../../base';
import type { SymbolicateOptions } from '../../commands/symbolicate';
import { addToolFlags } from '../flags';

const EXAMPLES = `
Example:
  profsym symbolicate --input profile.json --output result.json.gz --server http://127.0.0.1:3000/TOKEN

Exit codes:
  0  done
  1  an error, such as an unreadable profile or a dead server
  2  wrong usage`;

export function addSymbolicateCommand(program: Command, context: Context): void {
  const command = program
    .command('symbolicate')
    .summary('symbolicate one profile against a running symbol server')
    .description(
      'Run the pinned symbolicator on one profile, against a /symbolicate/v5 server that is already up.',
    )
    .requiredOption('--input <file>', 'a Gecko or processed profile, plain or gzip')
    .requiredOption('--output <file>', 'the result, compressed if its name ends in .gz; it may be the input')
    .requiredOption('--server <url>', 'the symbol server, such as the one that `samply load` prints')
    .addHelpText('after', EXAMPLES);
  addToolFlags(command, { samply: false }).action(async (flags: SymbolicateOptions) => {
    const { symbolicate } = await import('../../commands/symbolicate');
    process.exitCode = await symbolicate(flags, context);
  });
}
