// What the Firefox Profiler asks of a local symbol server. Only checked fields are passed on to samply.
import * as z from 'zod/mini';
import type { Context } from '../../../base';
import type { SymbolService } from '../../samply';
import { answerJob, type Ask } from '../../samply/v5-reply';
import type { Endpoint } from './http-server';
import type { FindLibrary } from './libraries';
import { readSource } from './source-files';

const sourceRequest = z.object({ file: z.string() });

const assemblyRequest = z.object({
  debugName: z.string(),
  debugId: z.string(),
  name: z.nullish(z.string()),
  codeId: z.nullish(z.string()),
  startAddress: z.string(),
  size: z.string(),
  continueUntilFunctionEnd: z.optional(z.boolean()),
});

const job = z.object({
  memoryMap: z.array(z.tuple([z.string(), z.string()])),
  stacks: z.array(z.array(z.tuple([z.int(), z.int()]))),
});
const symbolsRequest = z.union([z.object({ jobs: z.array(job) }), job]);

function parse<Request>(schema: z.ZodMiniType<Request>, json: unknown): Request {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new Error(`The request is malformed at "${result.error.issues[0].path.join('.')}".`);
}

export function createEndpoints(
  service: SymbolService,
  findLibrary: FindLibrary,
  sourceRoot: string | undefined,
  context: Context,
): Map<string, Endpoint> {
  async function source(json: unknown): Promise<string> {
    const { file } = parse(sourceRequest, json);
    return JSON.stringify({ file, source: await readSource(file, sourceRoot, context) });
  }

  async function assembly(json: unknown): Promise<string> {
    const { name, codeId, ...request } = parse(assemblyRequest, json);
    const { debugName, debugId } = request;
    const { library, binary } = await findLibrary({
      debugName,
      breakpadId: debugId,
      name: name ?? debugName,
      codeId,
    });
    if (binary) {
      // The symbols say where the function ends.
      const [symbols = binary] = (await service.symbols.find(library)).files;
      return service.query('/asm/v1', [symbols, binary], ([debugName, name]) => ({
        ...request,
        debugName,
        name,
      }));
    }
    throw new Error(
      `No binary of ${name ?? debugName} with the id ${debugId} was found. ` +
        'Run the job with --keep-binaries, or give profsym view the build with --symbols.',
    );
  }

  async function symbols(json: unknown): Promise<string> {
    const request = parse(symbolsRequest, json);
    const ask: Ask = async (debugName, breakpadId, addresses) =>
      service.lookUp({ library: (await findLibrary({ debugName, breakpadId })).library, addresses });
    const jobs = 'jobs' in request ? request.jobs : [request];
    return JSON.stringify({ results: await Promise.all(jobs.map((each) => answerJob(each, ask))) });
  }

  return new Map([
    ['/source/v1', source],
    ['/asm/v1', assembly],
    ['/symbolicate/v5', symbols],
  ]);
}
