// One profile, be it a file or a zip's entry: import it if need be, then give it to the symbolicator or an engine.
import type { Context } from '../../base';
import { importCapture } from '../perf/import';
import { nameSharer } from '../report/details';
import { admitWithin } from '../workers/admission';
import type { WorkerPool } from '../workers/pool';
import type { BatchTools } from './batch-tools';
import { isUnsupported, processWithEngine } from './engine';
import { hideTempPaths } from './hide-temp-paths';
import type { Job, ProcessProfile, Result, RunSymbolicator } from './job';
import { resolverOf } from './resolver';
import type { ProfileSettings } from './settings';
import type { BatchSymbols } from './start-symbols';

interface Parts extends ProfileSettings {
  workers: WorkerPool;
  symbols?: BatchSymbols;
  engine: BatchTools['engine'];
}

export function profileProcessor(parts: Parts, context: Context): ProcessProfile {
  const { workers, symbols, engine, thresholds, sources, capture, costs } = parts;
  const { tempDir, capacity } = workers.options;
  // An engine's job has been admitted as a profile already, and only waits while the engine runs.
  const admit = admitWithin(capacity);
  const shareNames = nameSharer();

  const run: RunSymbolicator = async (job, lookUp) => {
    const info = job.info || capture ? { ...job.info, ...capture } : undefined;
    const result = await workers.process(
      { ...job, thresholds, costs, sources: job.output && sources, info },
      symbols && lookUp && { lookUp, ...resolverOf(symbols.service.symbols) },
    );
    shareNames(result.highlights?.detail);
    return { ...result, findings: hideTempPaths(result.findings, job, tempDir) };
  };

  async function symbolicate({ output, ...job }: Job, { lookUp }: BatchSymbols): Promise<Result> {
    if (!output) return run(job, lookUp);
    const ours = engine.isNamed ? undefined : await run({ ...job, output }, lookUp);
    if (ours && !isUnsupported(ours)) return ours;
    const tool = await engine.find();
    if (!tool) return ours ?? run({ ...job, output }, lookUp);
    return processWithEngine({ ...job, output }, { tool, run, lookUp, admit, thresholds, tempDir }, context);
  }

  return async (job, { importer, result, event }) => {
    context.signal.throwIfAborted();
    if (importer && symbols?.importer) {
      const { importer: samply, service } = symbols;
      const request = {
        capture: job.input,
        event: event?.name,
        title: capture?.Command,
        samply,
        symbols: service.symbols,
        tempDir,
      };
      const done = await importCapture(request, context, (imported) =>
        symbolicate({ ...job, ...imported }, symbols),
      );
      return { ...done, event: event?.name ?? done.event };
    }
    if (!(job.output || costs) || !symbols) return run(job);
    // An engine takes only the Profiler's own formats.
    return result === 'beside' ? run(job, symbols.lookUp) : symbolicate(job, symbols);
  };
}
