import type { LookUp } from '../../symbolicator';
import { binaryCachesBeside } from '../captures';
import { placeOf, type Task } from '../discover/plan';
import { startSymbolService, type SymbolService } from '../server';
import { getTool } from '../tools';
import { type Batch, toolReport } from './batch';

export interface Symbols {
  samply: string;
  service: SymbolService;
  /** Asks for each address once in the whole batch. */
  lookUp: LookUp;
}

/** Gets samply and sets it going. Profiles are read while it starts. The batch ends it. */
export async function startSymbols(tasks: Task[], batch: Batch): Promise<void> {
  const { options, context, symbolicator, tempDir } = batch;
  const tool = await getTool('samply', options, context);
  batch.toolchain.samply = toolReport(tool);
  const captures = tasks.filter(({ input }) => input.kind === 'capture').map(({ input }) => placeOf(input));
  const sources = [...(options.symbols ?? []), ...binaryCachesBeside(captures)];
  const service = await startSymbolService({ sources, samply: tool.path, symbolicator, tempDir }, context);
  batch.symbols = { samply: tool.path, service, lookUp: symbolicator.cacheLookUps(service.lookUp) };
}
