import type { Command } from 'commander';
import type { Context } from '../../../base';
import type { ViewOptions } from '../../commands/view';
import { addToolFlags, collect } from '../flags';

const VIEW_HELP = `
The profile stays on this machine: the Profiler's page reads it over loopback.
Binaries that --keep-binaries stored beside the results are found by themselves.

Example:
  profsym view downloaded/profile_startup.json.gz --source-root ~/src/app`;

export function addViewCommand(program: Command, context: Context): void {
  const command = program
    .command('view')
    .description('open a profile in the Firefox Profiler, with its source and assembly')
    .argument('<profile>', 'a profile, or a zip of profiles')
    .option('--entry <name>', 'the profile to take from the zip (default: the Profiler lists them)')
    .option(
      '--symbols <source>',
      'more binaries and symbols: a folder, an archive or a URL; repeatable',
      collect,
    )
    .option('--source-root <dir>', 'the checkout; no file outside it is served (default: the current folder)')
    .option('--no-open', "only print the Profiler's URL");
  addToolFlags(command)
    .addHelpText('after', VIEW_HELP)
    .action(async (profile: string, options: ViewOptions & { open: boolean }) => {
      const { view } = await import('../../commands/view');
      const { openBrowser } = await import('../../commands/view/open-browser');
      const show = (url: string): void => {
        process.stdout.write(`${url}\n`);
        if (options.open) openBrowser(url, context);
      };
      await view(profile, options, show, context);
    });
}
