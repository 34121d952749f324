import { type Command, Option } from 'commander';
import type { Context } from '../../../base';
import { addToolFlags, pinsFlag } from '../flags';
import type * as Actions from '../../commands/toolchain';

/** Repeated here, since the toolchain is loaded only when a command needs it. */
export const PLATFORMS = ['linux-x64', 'linux-arm64', 'darwin-x64', 'darwin-arm64', 'win32-x64'];

/** Loads an action when it is needed. A failed check then exits with 1, where any other error gives 2. */
export function lazyAction<Args extends unknown[]>(
  load: () => Promise<(context: Context, ...args: Args) => Promise<void>>,
  context: Context,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const { FailedCheck } = await import('../../../toolchain');
    try {
      const action = await load();
      await action(context, ...args);
    } catch (error) {
      if (!(error instanceof FailedCheck)) throw error;
      context.log.info(`error: ${error.message}`);
      process.exitCode = 1;
    }
  };
}

export function addToolchainCommand(program: Command, context: Context): void {
  const actions = (): Promise<typeof Actions> => import('../../commands/toolchain');
  const toolchain = program.command('toolchain').description('build, fetch and look after the pinned tools');

  toolchain
    .command('build')
    .description("build a tool's archive from its pinned source, and print its path")
    .argument('<tool>', 'symbolicator, samply, samply-wasm, dump_syms, or a tool of your own pins')
    .requiredOption('--out <dir>', 'where the archive goes')
    .addOption(
      new Option('--platform <platform>', "the platform to build for (default: this machine's)").choices(
        PLATFORMS,
      ),
    )
    .option('--from <path>', 'pack this ready-made program in place of a build; such a samply only imports')
    .option('--run-with <program>', "smoke-test another platform's binary with this, such as wine")
    .addOption(pinsFlag())
    .action(lazyAction(async () => (await actions()).build, context));

  addToolFlags(toolchain.command('fetch'))
    .description("get tools ready, as a run would, and print each one's path")
    .argument('[tool...]', 'the tools to get (default: symbolicator, samply and samply-wasm)')
    .option('--patched', "for samply: the one with our patches, which serves look-ups, and never the makers'")
    .action(lazyAction(async () => (await actions()).fetch, context));

  toolchain
    .command('verify')
    .description('find damaged or changed tools in the store')
    .argument('[tool...]', 'the tools to check (default: all)')
    .addOption(pinsFlag())
    .action(lazyAction(async () => (await actions()).verify, context));

  toolchain
    .command('prune')
    .description("remove from the store every version that the pins don't name, and all cached symbols")
    .option('--dry-run', 'only list what would go')
    .addOption(pinsFlag())
    .action(lazyAction(async () => (await actions()).prune, context));
}
