// An engine speaks /symbolicate/v5. Answering it from the batch's look-ups, not from samply directly,
// gives it the same search for symbols, the same restarts and the same cache as our own symbolicator.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { LibraryAnswer, Symbols } from '../../symbolicator';

export type Ask = (debugName: string, breakpadId: string, addresses: Uint32Array) => Promise<LibraryAnswer>;

interface V5Job {
  memoryMap: [debugName: string, breakpadId: string][];
  stacks: [library: number, address: number][][];
}

/** Serves on loopback, under a URL that other users of the machine can't guess, while `work` runs. */
export async function withSymbolBridge<T>(ask: Ask, work: (url: string) => Promise<T>): Promise<T> {
  const token = randomUUID();
  const server = createServer((request, response) => {
    const reply = (status: number, body: unknown): unknown =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (request.url !== `/${token}/symbolicate/v5`) return void reply(404, { error: 'not found' });
    (json(request) as Promise<V5Job & { jobs?: V5Job[] }>)
      .then((body) => Promise.all((body.jobs ?? [body]).map((job) => answerJob(job, ask))))
      .then(
        (results) => reply(200, { results }),
        (error: unknown) => reply(400, { error: String(error) }),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}`);
  } finally {
    server.close().closeAllConnections();
  }
}

async function answerJob({ memoryMap, stacks }: V5Job, ask: Ask): Promise<object> {
  const frames = stacks.flat().filter(([, address]) => address === address >>> 0);
  const libraries = await Promise.all(
    memoryMap.map(async ([debugName, breakpadId], index) => {
      const wanted = frames.filter(([library]) => library === index).map(([, address]) => address);
      const addresses = Uint32Array.from(new Set(wanted)).sort();
      const { symbols } = await ask(String(debugName), String(breakpadId), addresses);
      return { symbols, positions: new Map(Array.from(addresses, (address, i) => [address, i])) };
    }),
  );
  return {
    found_modules: Object.fromEntries(
      memoryMap.map((key, i) => [key.join('/'), Boolean(libraries[i].symbols)]),
    ),
    stacks: stacks.map((stack) =>
      stack.map(([library, address], frame) => {
        const { symbols, positions } = libraries[library] ?? {};
        const position = positions?.get(address);
        const known = symbols && position !== undefined ? describe(symbols, position, address) : {};
        return { frame, module: memoryMap[library]?.[0], module_offset: hex(address), ...known };
      }),
    ),
  };
}

function describe(symbols: Symbols, position: number, address: number): object {
  const { strings, firstFrame, name, file, line, functionStart, functionSize } = symbols;
  const frames = [];
  for (let i = firstFrame[position]; i < firstFrame[position + 1]; i++) {
    frames.push({
      function: strings[name[i]],
      file: strings[file[i]],
      line: line[i] < 0 ? undefined : line[i],
    });
  }
  const [outer, ...inlines] = frames;
  if (outer?.function === undefined) return {};
  const [start, size] = [functionStart[position], functionSize[position]];
  return {
    ...outer,
    function_offset: hex(start < 0 ? 0 : Math.max(0, address - start)),
    function_size: size < 0 ? undefined : hex(size),
    inlines: inlines.length > 0 ? inlines.reverse() : undefined,
  };
}

function hex(number: number): string {
  return `0x${number.toString(16)}`;
}
