// An engine speaks /symbolicate/v5. Answering it from the batch's look-ups, not from samply directly,
// gives it the same search for symbols, the same restarts and the same cache as our own symbolicator.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { answerJob, type Ask, type V5Job } from '../../samply/v5-reply';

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
