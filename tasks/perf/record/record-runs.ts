import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { type Context, UsageError, withWorkDir } from '../../../base';
import { CAPTURE } from './folders';
import { gatherJitFiles } from './gather-jit';
import { whyPerfRefuses } from './perf';
import type { Launch } from './runtimes';
import { runUnderPerf } from './under-perf';

/** Records the command into each folder, until it fails or is interrupted. Gives its last exit code. */
export async function recordRuns(
  { command, env, ownsMaps }: Launch,
  perfArgs: string[],
  folders: string[],
  context: Context,
): Promise<number> {
  const { log } = context;
  for (const [index, folder] of folders.entries()) {
    if (folders.length > 1) log.info(`Run ${index + 1} of ${folders.length}`);
    mkdirSync(folder, { recursive: true });
    const [capture, startedMs] = [path.join(folder, CAPTURE), Date.now()];
    const args = [...perfArgs, '-o', capture];
    const { exitCode, perfFailed, interrupted } = await withWorkDir(async (tempDir) => {
      const { exitCode, ...outcome } = await runUnderPerf(args, command, tempDir, { ...context, env });
      if (exitCode === undefined) throw new UsageError(await whyPerfRefuses(perfArgs, tempDir, context));
      return { exitCode, ...outcome };
    });
    if (perfFailed) {
      log.warn('perf failed while the command ran, so the capture may be incomplete. See its message above.');
    }
    await gatherJitFiles(capture, { startedMs, ownsMaps }, context);
    if (exitCode === 0 && !interrupted) continue;
    if (index + 1 < folders.length) {
      const cause = interrupted ? 'was interrupted' : `exited with ${exitCode}`;
      log.warn(`The command ${cause}, so only ${index + 1} of ${folders.length} runs were recorded.`);
    }
    return exitCode;
  }
  return 0;
}
