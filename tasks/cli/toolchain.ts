import type { Command } from 'commander';
import type { Context } from '../context';
import type { ToolOptions } from '../run-options';
import { addToolFlags } from './flags';

export function addToolchainCommand(program: Command, context: Context): void {
  const toolchain = program.command('toolchain').description('build, fetch and look after the pinned tools');
  addToolFlags(toolchain.command('fetch'))
    .description("get tools ready, and print each one's path")
    .argument('[tool...]', 'the tools to get', ['symbolicator', 'samply'])
    .action(async (names: string[], options: ToolOptions) => {
      const { getTool } = await import('../tools');
      for (const name of names) console.log((await getTool(name, options, context)).path);
    });
}
