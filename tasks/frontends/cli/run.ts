import type { Command } from 'commander';
import type { Context } from '../../../base';
import type { RunOptions } from '../../commands/run-options';
import { addRunFlags, EXIT_CODES } from '../flags';

const EXAMPLES = `
Examples:
  profsym run artifacts --symbols target.crashreporter-symbols.zip
  profsym run perf.data --symbols build --out results --fail-on warning
`;

export function addRunCommand(program: Command, context: Context): void {
  const command = program
    .command('run')
    .summary('symbolicate every profile in some files and folders')
    .description(
      'Symbolicate every profile and capture in these files, folders and zips, and write a report: by default profsym-report.json and .html beside the results.',
    )
    .argument('[path...]', 'where to search (default: $MOZ_UPLOAD_DIR, else $UPLOAD_DIR)')
    .addHelpText('after', EXAMPLES + EXIT_CODES);
  addRunFlags(command).action(async (paths: string[], flags: RunOptions) => {
    const { run } = await import('../../commands/run');
    const { printReport } = await import('../print-report');
    const result = await run({ ...flags, paths }, context);
    printReport(result, context.log);
    process.exitCode = result.exitCode;
  });
}
