// One GET, direct or through a proxy.
import http from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { proxyFor } from './proxy';

interface Options {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

export async function get(url: URL, { env, signal }: Options): Promise<http.IncomingMessage> {
  const headers = { host: url.host, 'user-agent': 'profsym', ...credentials('authorization', url) };
  const proxy = proxyFor(url, env);
  if (!proxy) return send(url, { headers, signal, agent: false });

  const toProxy = { signal, agent: false, servername: serverName(proxy) };
  const proxyHeaders = credentials('proxy-authorization', proxy);
  if (url.protocol === 'http:') {
    const path = url.origin + url.pathname + url.search;
    return send(proxy, { ...toProxy, path, headers: { ...headers, ...proxyHeaders } });
  }
  const target = `${url.hostname}:${url.port || 443}`;
  const connect = { method: 'CONNECT', path: target, headers: { host: target, ...proxyHeaders } };
  const tunnel = await send(proxy, { ...toProxy, ...connect });
  if (tunnel.statusCode !== 200) return tunnel;
  const createConnection = (): Socket =>
    connectTls({ socket: tunnel.socket, host: bareHost(url), servername: serverName(url) });
  return send(url, { headers, signal, createConnection });
}

function send(url: URL, options: https.RequestOptions): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .request(url.origin + url.pathname + url.search, options, resolve)
      .on('connect', resolve)
      .on('error', reject)
      .end();
  });
}

const bareHost = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

const serverName = (url: URL): string => (isIP(bareHost(url)) ? '' : url.hostname);

function credentials(header: string, { username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  return {
    [header]: `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64')}`,
  };
}
