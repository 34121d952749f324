import { type Command, Option } from 'commander';
import type { Context } from '../../../base';
import type { DiffOptions } from '../../commands/diff';
import { addToolFlags, collect, parseCount } from '../flags';

const EXAMPLES = `
Examples:
  profsym record --runs 5 --out before -- ./old/bench
  profsym record --runs 5 --out after -- ./new/bench
  profsym diff --base before --new after --report diff.json

Exit codes:
  0  done
  1  a benchmark is slower, and --fail-on is regression
  2  wrong usage, or the comparison could not start`;

export function addDiffCommand(program: Command, context: Context): void {
  const command = program
    .command('diff')
    .summary('say which function made a benchmark slower')
    .description(
      'Compare the profiles of two builds. Files of one name are runs of one benchmark: five a side are good. ' +
        'No profile is changed, and nothing is written without --report.',
    )
    .requiredOption(
      '--base <path...>',
      'the files, folders and archives of the build to compare with, task:ID[/ARTIFACT] or index:PATH[/ARTIFACT]',
    )
    .requiredOption('--new <path...>', 'those of the build in question')
    .option('--symbols <source>', 'as for `profsym run`, for profiles that lack symbols; repeatable', collect)
    .option('--report <file>', 'where the JSON report goes; the HTML one goes next to it')
    .addOption(
      new Option('--fail-on <what>', 'with regression, exit with 1 if a benchmark is slower')
        .choices(['never', 'regression'])
        .default('never'),
    )
    .option('--pair-by <regex>', "name each profile's benchmark by what the groups match in its path")
    .option('--process <name>', 'count only the processes whose name holds this')
    .option('--thread <name>', 'count only the threads whose name holds this')
    .option('--jobs <n>', 'worker threads (default: as cores and memory allow)', parseCount)
    .addHelpText('after', EXAMPLES);
  addToolFlags(command).action(async (flags: DiffOptions) => {
    const { diff } = await import('../../commands/diff');
    const { formatComparison } = await import('../print-comparison');
    const { htmlFileOf } = await import('../../report/write');
    const { report, reportFile, exitCode } = await diff(flags, context);
    process.stdout.write(formatComparison(report));
    if (reportFile) context.log.info(`Report: ${htmlFileOf(flags.report!)}`);
    process.exitCode = exitCode;
  });
}
