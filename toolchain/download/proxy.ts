/** The proxy for a URL, by the variables that curl reads. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const variable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  const proxy = variable(url.protocol === 'https:' ? 'https_proxy' : 'http_proxy');
  const exceptions = (variable('no_proxy') ?? '').toLowerCase().split(/[\s,]+/);
  if (!proxy || exceptions.some((exception) => covers(exception, url))) return undefined;
  return new URL(proxy.includes('://') ? proxy : `http://${proxy}`);
}

function covers(exception: string, url: URL): boolean {
  if (exception === '*') return true;
  const domain = exception.replace(/^\*?\./, '');
  const port = url.port || (url.protocol === 'https:' ? 443 : 80);
  const spellings = [url.hostname.replace(/^\[|\]$/g, ''), url.hostname, `${url.hostname}:${port}`];
  return domain !== '' && spellings.some((host) => host === domain || host.endsWith(`.${domain}`));
}
