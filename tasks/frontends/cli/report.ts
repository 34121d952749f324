import { type Command, Option } from 'commander';
import type { Context } from '../../../base';
import type { FailOn } from '../../report/summary';

const MERGE_HELP = `
If a shard is missing or a report can't be read, the rest are still joined, the
gap is named here and on the page, and the exit code is 1.

Example:
  profsym report merge --report all/profsym-report.json downloaded-artifacts/`;

export function addReportCommand(program: Command, context: Context): void {
  program
    .command('report')
    .description('work with the reports that runs wrote')
    .command('merge')
    .description("join the reports of a batch's shards, and name any shard that is missing")
    .argument('<report...>', 'JSON reports, folders to search for profsym-report*.json, or task:ID/ARTIFACT')
    .requiredOption('--report <file>', 'where the joined JSON report goes; the HTML one goes next to it')
    .addOption(
      new Option('--fail-on <severity>', 'also exit with 1 on a finding this severe')
        .choices(['never', 'error', 'warning'])
        .default('never'),
    )
    .addHelpText('after', MERGE_HELP)
    .action(async (paths: string[], options: { report: string; failOn: FailOn }) => {
      const { mergeReports } = await import('../../commands/merge-reports');
      const { describeGaps, exitCodeFor, headline } = await import('../../report/summary');
      const { htmlFileOf } = await import('../../report/write');
      const report = await mergeReports(paths, options.report, context);
      const gaps = describeGaps(report);
      gaps.forEach((gap) => context.log.warn(gap));
      context.log.info(`${headline(report)} See ${htmlFileOf(options.report)}`);
      if (gaps.length > 0 || exitCodeFor(report, options.failOn) === 1) process.exitCode = 1;
    });
}
