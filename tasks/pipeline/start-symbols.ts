import type { LookUp } from '../../symbolicator';
import { binaryCachesBeside } from '../perf/import';
import type { Input } from '../inputs/discover';
import { placeOf, type Task } from '../inputs/plan';
import { chooseBackends, startSymbolService, type SymbolService } from '../samply';
import { getTool, type Tool } from '../tools';
import { type Batch, toolReport } from './run-batch';

export interface Symbols {
  /** The samply that imports captures. There is none if no input needs it. */
  importer?: string;
  service: SymbolService;
  /** Asks for each address once in the whole batch. */
  lookUp: LookUp;
}

export function needsImport(input: Input): boolean {
  const works = input.kind === 'zip' ? input.members : [input];
  return works.some((work) => work.kind === 'capture' && work.capture === 'perf-data');
}

/** Gets samply and sets it going. Profiles are read while it starts. The batch ends it. */
export async function startSymbols(tasks: Task[], batch: Batch): Promise<void> {
  const { options, context, symbolicator, tempDir, toolchain } = batch;
  // A slip in --samply should show in every run, not only in one that meets a capture.
  if (options.samply) await getTool('samply', options, context);
  const importer = tasks.some(({ input }) => needsImport(input))
    ? await getTool('samply', options, context)
    : undefined;
  if (importer) toolchain.samply = toolReport(importer);
  const backends = await chooseBackends(options, context, (tool: Tool) => {
    if (tool.name === importer?.name && tool.path !== importer.path)
      toolchain['samply-import'] = toolReport(importer);
    toolchain[tool.name] = toolReport(tool);
  });
  const captures = tasks.filter(({ input }) => input.kind === 'capture').map(({ input }) => placeOf(input));
  const sources = [...(options.symbols ?? []), ...binaryCachesBeside(captures)];
  const service = startSymbolService({ ...backends, sources, symbolicator, tempDir }, context);
  batch.symbols = { importer: importer?.path, service, lookUp: symbolicator.cacheLookUps(service.lookUp) };
}
