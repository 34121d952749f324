import type { Command } from 'commander';
import type { Context } from '../../../base';
import type { CheckOptions } from '../../commands/check';
import { addToolFlags, addVerdictFlags, EXIT_CODES } from '../flags';

const EXAMPLES = `
Examples:
  profsym check profile_startup.json.gz
  profsym check artifacts --fail-on warning --report verdicts.json
`;

export function addCheckCommand(program: Command, context: Context): void {
  const command = program
    .command('check')
    .summary('say whether profiles can be trusted, and change none')
    .description('Give the findings for every profile as it is. Nothing is written without --report.')
    .argument('<path...>', 'files, folders and zips to search')
    .addHelpText('after', EXAMPLES + EXIT_CODES);
  addToolFlags(addVerdictFlags(command)).action(async (paths: string[], flags: CheckOptions) => {
    const { check } = await import('../../commands/check');
    const { printReport } = await import('../print-report');
    const result = await check({ ...flags, paths }, context);
    printReport(result, context.log);
    process.exitCode = result.exitCode;
  });
}
