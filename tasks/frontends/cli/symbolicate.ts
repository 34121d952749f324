import type { Command } from 'commander';
import type { Context } from '../../../base';
import type { ToolOptions } from '../../tools/options';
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
  addToolFlags(command, { samply: false }).action(
    async (flags: ToolOptions & Record<'input' | 'output' | 'server', string>) => {
      const [{ getTool }, { runInForeground }] = await Promise.all([
        import('../../tools'),
        import('../../../base'),
      ]);
      // The artifact is a command itself. Running that keeps the two from ever differing.
      const { path } = await getTool('symbolicator', flags, context);
      const args = [`--input=${flags.input}`, `--output=${flags.output}`, `--server=${flags.server}`];
      process.exitCode = await runInForeground([process.execPath, path, ...args], context);
    },
  );
}
