import type { Context } from '../../base';
import type { LookUp } from '../../symbolicator';
import { profilesIn, resultGoesBeside } from '../inputs/discover';
import { pathOf, type PlannedInput } from '../inputs/plan';
import { binaryCachesBeside } from '../perf/import';
import { startSymbolService, type SymbolService } from '../samply';
import type { BatchTools } from './batch-tools';

export interface BatchSymbols extends AsyncDisposable {
  /** The samply that imports captures. There is none if no input needs it. */
  importer?: string;
  service: SymbolService;
  /** Asks for each address once in the whole batch. */
  lookUp: LookUp;
}

/** Sets samply going, unless the plan has no use for it. Profiles are read while it starts. */
export async function startSymbols(
  plan: PlannedInput[],
  given: string[],
  tools: Pick<BatchTools, 'samply' | 'symbolicator'>,
  tempDir: string,
  context: Context,
): Promise<BatchSymbols | undefined> {
  const inputs = plan.map(({ input }) => input);
  const needsImport = inputs.flatMap(profilesIn).some(({ importer }) => importer);
  if (!needsImport && !plan.some(({ target, inMemory }) => target || inMemory)) return undefined;

  const { backends, importer } = await tools.samply(needsImport);
  const symbolicator = tools.symbolicator();
  const sources = [...given, ...binaryCachesBeside(inputs.filter(resultGoesBeside).map(pathOf))];
  const service = startSymbolService({ ...backends, sources, symbolicator, tempDir }, context);
  const lookUp = symbolicator.cacheLookUps(service.lookUp);
  return { importer, service, lookUp, [Symbol.asyncDispose]: service.close };
}
