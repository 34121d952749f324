import { type Context, runInForeground } from '../../base';
import { getTool } from '../tools';
import type { ToolOptions } from '../tools/options';

export type SymbolicateOptions = ToolOptions & Record<'input' | 'output' | 'server', string>;

/** Gives the exit code. The artifact is a command itself, and running that keeps the two from ever differing. */
export async function symbolicate(options: SymbolicateOptions, context: Context): Promise<number> {
  const { path } = await getTool('symbolicator', options, context);
  const flags = [`--input=${options.input}`, `--output=${options.output}`, `--server=${options.server}`];
  return runInForeground([process.execPath, path, ...flags], context);
}
