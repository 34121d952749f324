import type { Command } from 'commander';
import type { Context } from '../../../base';
import type { RunOptions } from '../../commands/run-options';
import { addRunFlags, collect } from '../flags';

const EXAMPLES = `
Examples:
  profsym exec -- ./mach talos-test --gecko-profile
  profsym exec --profiles artifacts --symbols build -- npm run benchmark

The exit code is the test's. Only if that is 0 can --fail-on make it 1.`;

export function addExecCommand(program: Command, context: Context): void {
  const command = program
    .command('exec')
    .summary('run a test, then symbolicate the profiles that it wrote')
    .description(
      'Run a test with its streams and signals passed through. However it ends, symbolicate the profiles that it wrote.',
    )
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the test and its arguments')
    .passThroughOptions()
    .option(
      '--profiles <path>',
      'where the test writes profiles; repeatable (default: $MOZ_UPLOAD_DIR, else $UPLOAD_DIR)',
      collect,
    )
    .addHelpText('after', EXAMPLES);
  addRunFlags(command, { failOn: 'never' }).action(
    async (test: string[], { profiles, ...flags }: RunOptions & { profiles?: string[] }) => {
      const { exec } = await import('../../commands/exec');
      const { printReport } = await import('../print-report');
      const { result, exitCode } = await exec(test, { ...flags, paths: profiles }, context);
      if (result) printReport(result, context.log);
      process.exitCode = exitCode;
    },
  );
}
