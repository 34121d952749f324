import { setMaxListeners } from 'node:events';
import { type Context, withWorkDir } from '../../base';
import type { Symbolicator } from '../../symbolicator';
import type { RunOptions } from '../commands/run-options';
import type { ToolReport } from '../report/report';
import { getTool, type Tool } from '../tools';
import { loadSymbolicator } from '../tools/load-symbolicator';
import { Gate } from '../workers/admission';
import { capacityOf, thisMachine } from '../workers/capacity';
import { Pool } from '../workers/pool';
import { tuneV8 } from '../workers/tune-v8';
import type { Symbols } from './start-symbols';
import { startWorker } from './start-worker';

/** More threads start when they have work: most files may turn out to be no profiles. */
const THREADS_AHEAD = 4;

/** What the profiles of one run share. */
export interface Batch {
  options: RunOptions;
  context: Context;
  tempDir: string;
  symbolicator: Symbolicator;
  pool: Pool;
  gate: Gate;
  /** For an engine's processes. Their jobs have passed `gate`, and only wait meanwhile. */
  engineGate: Gate;
  /** The tools in use, for the report. */
  toolchain: Record<string, ToolReport>;
  /** These two are there once something has needed them. */
  symbols?: Symbols;
  engine?: Promise<Tool | undefined>;
}

/** Lends `work` a batch for about `fileCount` files. Afterwards no thread, process or temporary file of it is left. */
export async function withBatch<T>(
  options: RunOptions,
  outer: Context,
  fileCount: number,
  work: (batch: Batch) => Promise<T>,
): Promise<T> {
  const ended = new AbortController();
  const context = { ...outer, signal: AbortSignal.any([outer.signal, ended.signal]) };
  setMaxListeners(0, context.signal);
  const tool = await getTool('symbolicator', options, context);

  return withWorkDir(async (tempDir) => {
    const capacity = capacityOf(thisMachine(), options.jobs);
    const pool = new Pool(capacity.workers, tool.path, () => startWorker(context));
    context.signal.addEventListener('abort', () => void pool.close());
    let batch: Batch | undefined;
    try {
      pool.warmUp(Math.min(fileCount, THREADS_AHEAD), () => context.ownsProcess && tuneV8());
      batch = {
        options,
        context,
        tempDir,
        symbolicator: loadSymbolicator(tool.path),
        pool,
        gate: new Gate(capacity),
        engineGate: new Gate(capacity),
        toolchain: { symbolicator: toolReport(tool) },
      };
      return await work(batch);
    } finally {
      ended.abort(new Error('the run has ended'));
      await Promise.all([pool.close(), batch?.symbols?.service.close()]);
    }
  });
}

export function toolReport({ name, path, ...report }: Tool): ToolReport {
  return report;
}
