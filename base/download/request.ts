// A GET with its redirects, direct or through a proxy.
import { STATUS_CODES } from 'node:http';
import type { Readable } from 'node:stream';
// Not plain 'undici', which the action's bundle stubs for the Actions toolkit.
import { buildConnector, Client, type Dispatcher, ProxyAgent, Socks5ProxyAgent } from 'undici/index.js';
import { DownloadError, httpError } from './download-error';
import { proxyFor } from './proxy';
import { withoutSecrets } from './without-secrets';

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Response {
  body: Readable;
  header(name: string): string | undefined;
}

export async function get(start: string, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Response> {
  let url = new URL(start);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const { statusCode, statusText, headers, body } = await send(url, proxyFor(url, env), signal).catch(
      (error: Error) => {
        // Only the message has the status with which a proxy refused a tunnel.
        const status = Number(/^Proxy response \((\d+)\)/.exec(error.message)?.[1]);
        throw status ? httpError(start, status, STATUS_CODES[status]) : error;
      },
    );
    const header = (name: string): string | undefined => [headers[name]].flat()[0];
    if (statusCode === 200) return { body, header };
    body.destroy();
    const location = REDIRECTS.includes(statusCode) && header('location');
    if (!location) throw httpError(start, statusCode, statusText, header('retry-after'));
    const next = new URL(location, url);
    if (next.protocol !== 'https:' && next.protocol !== url.protocol) {
      throw new DownloadError(start, `it redirects to ${withoutSecrets(next.href)}, which is less safe`);
    }
    url = next;
  }
  throw new DownloadError(start, `it redirects more than ${MAX_REDIRECTS} times`);
}

/** One request on a connection of its own, which closes with the body. */
async function send(url: URL, proxy: URL | undefined, outer: AbortSignal): Promise<Dispatcher.ResponseData> {
  // A signal for each request, or a chain of redirects would pile listeners on one.
  const signal = AbortSignal.any([outer]);
  // The caller keeps the time. A request's own signal doesn't reach a socket that is still connecting.
  const connect = { signal, timeout: 0 };
  const request = {
    method: 'GET',
    origin: url.origin,
    path: url.pathname + url.search,
    headers: { host: url.host, 'user-agent': 'profsym', ...credentials('authorization', url) },
    signal,
    headersTimeout: 0,
    bodyTimeout: 0,
  };
  let dispatcher: Dispatcher;
  if (!proxy) {
    dispatcher = new Client(url.origin, { connect });
  } else if (proxy.protocol === 'socks5:') {
    dispatcher = new Socks5ProxyAgent(proxy, { connect: buildConnector(connect) });
  } else if (url.protocol === 'http:') {
    // Proxies refuse a tunnel to port 80, so they are asked for the whole URL.
    const headers = { ...request.headers, ...credentials('proxy-authorization', proxy) };
    Object.assign(request, { path: url.origin + request.path, headers, servername: proxy.hostname });
    dispatcher = new Client(proxy.origin, { connect });
  } else {
    const headers = credentials('proxy-authorization', proxy);
    dispatcher = new ProxyAgent({ uri: proxy.origin, headers, proxyTls: connect, requestTls: connect });
  }
  const close = (): void => {
    signal.removeEventListener('abort', close);
    void dispatcher.destroy();
  };
  signal.addEventListener('abort', close);
  try {
    const response = await dispatcher.request(request);
    response.body.on('error', () => {}).on('close', close);
    return response;
  } catch (error) {
    close();
    throw error;
  }
}

function credentials(header: string, { username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  return {
    [header]: `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64')}`,
  };
}
