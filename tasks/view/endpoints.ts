// What the Firefox Profiler asks of a local symbol server. Only checked fields are passed on to samply.
import * as z from 'zod/mini';
import type { Context } from '../context';
import type { Endpoint } from './front';
import type { LibraryServer } from './library-server';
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

const job = z.object({ memoryMap: z.array(z.tuple([z.string(), z.string()])), stacks: z.unknown() });
const symbolsRequest = z.union([z.object({ jobs: z.array(job) }), job]);

function parse<Request>(schema: z.ZodMiniType<Request>, json: unknown): Request {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new Error(`The request is malformed at "${result.error.issues[0].path.join('.')}".`);
}

export function createEndpoints(
  server: LibraryServer,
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
    const known = await server.introduce({ debugName, breakpadId: debugId, name: name ?? debugName, codeId });
    if (known.path) return server.ask('/asm/v1', request);
    throw new Error(
      `No binary of ${name ?? debugName} with the id ${debugId} was found. ` +
        'Run the job with --keep-binaries, or give profsym view the build with --symbols.',
    );
  }

  async function symbols(json: unknown): Promise<string> {
    const request = parse(symbolsRequest, json);
    const libraries = ('jobs' in request ? request.jobs : [request]).flatMap(({ memoryMap }) => memoryMap);
    await Promise.all(
      libraries.map(([debugName, breakpadId]) => server.introduce({ debugName, breakpadId })),
    );
    return server.ask('/symbolicate/v5', request);
  }

  return new Map([
    ['/source/v1', source],
    ['/asm/v1', assembly],
    ['/symbolicate/v5', symbols],
  ]);
}
