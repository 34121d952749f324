import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { errorText } from '../../../base';

/** Takes a request's JSON, and gives the JSON text of the answer. */
export type Endpoint = (json: unknown) => Promise<string>;

/** The one file that is served. */
export interface ServedFile {
  path: string;
  kind: 'plain' | 'gzip' | 'zip';
}

export interface Front {
  /** The base of the endpoints. It holds the token. */
  url: string;
  fileUrl: string;
  close(): void;
}

const MAX_REQUEST_BYTES = 64 * 2 ** 20;

const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'GET, POST',
  'Access-Control-Allow-Headers': '*',
  // Chromium asks this before it lets a public page reach loopback.
  'Access-Control-Allow-Private-Network': 'true',
};

/** Any page in the browser can reach a loopback port, so nothing is answered without the URL's secret token. */
export async function startFront(file: ServedFile, endpoints: Map<string, Endpoint>): Promise<Front> {
  const prefix = `/${randomBytes(20).toString('hex')}`;
  const fileRoute = file.kind === 'zip' ? '/profiles.zip' : '/profile.json';

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '' } = request;
    if (!url.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
    const [route] = url.slice(prefix.length).split('?');
    const endpoint = endpoints.get(route);
    if (method === 'OPTIONS') response.writeHead(204, CORS).end();
    else if (method === 'GET' && route === fileRoute) await sendFile(file, response);
    else if (method === 'POST' && endpoint) await sendAnswer(endpoint, request, response);
    else response.writeHead(404, CORS).end();
  }

  const server = createServer((request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
  return { url, fileUrl: url + fileRoute, close: () => server.close().closeAllConnections() };
}

function sendFile({ path, kind }: ServedFile, response: ServerResponse): Promise<void> {
  response.writeHead(200, {
    ...CORS,
    'Content-Type': kind === 'zip' ? 'application/zip' : 'application/json',
    ...(kind === 'gzip' && { 'Content-Encoding': 'gzip' }),
  });
  return pipeline(createReadStream(path), response);
}

/** An error has status 200 too, as samply's has: only then does the Profiler show its words. */
async function sendAnswer(
  endpoint: Endpoint,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const answer = await readJson(request)
    .then(endpoint)
    .catch((error: unknown) => JSON.stringify({ error: `${errorText(error)}.` }));
  response.writeHead(200, { ...CORS, 'Content-Type': 'application/json' }).end(answer);
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((size += chunk.length) <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw new Error('The request is too large');
  return JSON.parse(Buffer.concat(chunks).toString());
}
