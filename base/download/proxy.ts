// undici's EnvHttpProxyAgent knows neither ALL_PROXY nor address ranges, and falls back on process.env.
import { BlockList, isIP } from 'node:net';

/** The proxy for a URL, by the variables that curl reads. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const variable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  const name = [url.protocol === 'https:' ? 'https_proxy' : 'http_proxy', 'all_proxy'].find(variable);
  const exceptions = (variable('no_proxy') ?? '').toLowerCase().split(/[\s,]+/);
  if (!name || exceptions.some((exception) => covers(exception, url))) return undefined;

  // undici always has a SOCKS proxy resolve the name, which curl calls socks5h.
  const given = variable(name)!.replace(/^socks5h:/i, 'socks5:');
  const proxy = URL.parse(given.includes('://') ? given : `http://${given}`);
  if (proxy && /^(https?|socks5):$/.test(proxy.protocol)) return proxy;
  throw new Error(`${name.toUpperCase()} must be an http, https or socks5 URL`);
}

const withoutBrackets = (host: string): string => host.replace(/[[\]]/g, '');

function covers(exception: string, url: URL): boolean {
  if (exception === '*') return true;
  const port = url.port || (url.protocol === 'https:' ? 443 : 80);
  const pattern = exception.replace(new RegExp(`^([^:]*|\\[.*\\]):${port}$`), '$1');
  const host = withoutBrackets(url.hostname);
  if (isIP(host)) return isInRange(host, withoutBrackets(pattern));
  const domain = pattern.replace(/^\*?\./, '');
  return domain !== '' && `.${host}`.endsWith(`.${domain}`);
}

/** `range` is one address, or a network such as 10.0.0.0/8. */
function isInRange(address: string, range: string): boolean {
  const [family, maxBits] = isIP(address) === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  const [, network = '', bits = maxBits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
  if (isIP(network) !== isIP(address) || Number(bits) > maxBits) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(address, family);
}
