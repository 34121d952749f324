import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';

/** Unlike fetch, node:http starts at once and heeds no proxy setting, which a loopback server must not meet. */
export async function post(url: string, json: string, signal: AbortSignal): Promise<Buffer[]> {
  const { request } = await import('node:http');
  const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) };
  const sent = request(url, { method: 'POST', headers, agent: false, signal }).end(json);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  // A later failure reaches the response too.
  sent.on('error', () => {});
  const body = await response.toArray();
  if (response.statusCode !== 200) throw new Error(`it answered with HTTP status ${response.statusCode}`);
  return body;
}
