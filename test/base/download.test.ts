import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect, createServer as createTcpServer } from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { download, DownloadError, withoutSecrets } from '../../base';
import { proxyFor } from '../../base/download/proxy';
import { sha256 } from '../../toolchain/digest';
import fc from 'fast-check';
import { serve } from '../support/loopback';
import { posixTest } from '../support/platforms';
import { tempDir } from '../support/temp';
import { publishedGadget, user } from '../toolchain/support';

/** Downloads from a server that gives these answers in turn, and then the last one again. */
async function from(answers, options = {}, suffix = '/file') {
  const requests = [];
  const url = await serve((request, response) => {
    requests.push(request);
    answers[Math.min(requests.length, answers.length) - 1](response, request);
  });
  const file = path.join(tempDir(), 'file');
  const settings = { env: {}, signal: new AbortController().signal, ...options };
  const result = await download(url + suffix, file, settings).catch((error) => error);
  return { result, requests, text: existsSync(file) ? readFileSync(file, 'utf8') : undefined };
}

const hello = (response) => response.end('hello');
const status = (code, headers) => (response) => response.writeHead(code, headers).end();
const stall = (response) => response.writeHead(200, { 'content-length': 5 }).write('he');
const cutOff = (response) =>
  response.writeHead(200, { 'content-length': 5 }).write('he', () => response.destroy());

test('gives the size and digest of what it saved', async () => {
  const { result, text } = await from([hello]);
  expect(result).toMatchObject({ size: 5, sha256: sha256('hello') });
  expect(text).toBe('hello');
});

test.each([
  ['503', status(503)],
  ['408', status(408)],
  ['429', status(429, { 'retry-after': '0' })],
  ['a cut-off body', cutOff],
  ['a dropped connection', (response) => response.destroy()],
  ['a stalled body', stall],
  ['no answer', () => {}],
])('tries again after %s', async (_name, fault) => {
  expect((await from([fault, hello], { timeoutMs: 1000 })).text).toBe('hello');
});

test.each([400, 403, 404])('does not try again after %d', async (code) => {
  const { result, requests, text } = await from([status(code), hello]);
  expect(result).toBeInstanceOf(DownloadError);
  expect([result.status, requests.length, text]).toEqual([code, 1, undefined]);
});

test('gives up after three attempts, and leaves no part of the file', async () => {
  const { result, requests, text } = await from([cutOff]);
  expect(result.message).toMatch(/cut off/);
  expect([requests.length, text]).toEqual([3, undefined]);
});

test('takes the timeout from the environment', async () => {
  const { result } = await from([stall], { env: { PROFSYM_DOWNLOAD_TIMEOUT: '0.1' }, attempts: 1 });
  expect(result.message).toMatch(/timed out: no data for 0.1 s/);
});

const trickle = (bytes, times) => (response) => {
  const send = () => (times-- > 0 ? response.write(Buffer.alloc(bytes, 'a')) : response.end());
  const timer = setInterval(send, 100);
  response.on('close', () => clearInterval(timer));
};

test('gives up at once on a server that only trickles, but not on a slow one', async () => {
  const [trickling, slow] = await Promise.all([
    from([trickle(1, Infinity)], { timeoutMs: 1000 }),
    from([trickle(200, 35)], { timeoutMs: 1000 }),
  ]);
  expect(trickling.result.reason).toBe('too slow: less than 500 bytes a second for 3 s');
  expect([trickling.requests.length, trickling.text]).toEqual([1, undefined]);
  expect(slow.result.size).toBe(7000);
});

test.each([
  ['its length', 'content-length: 5\r\n\r\nhe'],
  ['its last chunk', 'transfer-encoding: chunked\r\n\r\n2\r\nhe\r\n'],
])('tries again if a closing connection ends before %s', async (_name, rest) => {
  const early = (response) => response.socket.end(`HTTP/1.1 200 OK\r\nconnection: close\r\n${rest}`);
  expect((await from([early, hello])).text).toBe('hello');
});

test('stops when it is aborted', async () => {
  const stop = new AbortController();
  const { result, requests } = await from([() => stop.abort(new Error('stopped'))], { signal: stop.signal });
  expect([result.message, requests.length]).toEqual(['stopped', 1]);
});

test.each([
  ['is too long', hello],
  ['turns out too long', (response) => response.write('hello', () => response.end())],
  ['is only announced so far', (response) => response.writeHead(200, { 'content-length': 5 }).flushHeaders()],
])('refuses a body that %s', async (_, answer) => {
  const { result, text } = await from([answer], { maxBytes: 4 });
  expect([result.reason, text]).toEqual(['it sends more than the 4 bytes expected', undefined]);
});

test('follows redirects, but not for ever and not to a local file', async () => {
  expect((await from([status(303, { location: '/a' }), status(308, { location: 'b' }), hello])).text).toBe(
    'hello',
  );
  expect((await from([status(302, { location: '/again' })])).result.message).toMatch(/more than 10 times/);
  const location = pathToFileURL(path.join(tempDir({ secret: 'mine' }), 'secret')).href;
  expect((await from([status(302, { location })])).result.message).toMatch(/less safe/);
});

test('decodes a gzip transfer', async () => {
  const zipped = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('hello'));
  expect((await from([zipped])).text).toBe('hello');
});

test('sends a password to its own host only, and keeps secrets out of messages', async () => {
  const seen = [];
  const other = await serve((request, response) => {
    seen.push(request.headers.authorization);
    response.writeHead(403).end();
  });
  const first = await serve((request, response) => {
    seen.push(request.headers.authorization);
    response.writeHead(302, { location: other }).end();
  });
  const url = `${first.replace('//', '//me:hunter2@')}/file?token=hunter2`;
  const options = { env: {}, signal: new AbortController().signal };
  await expect(download(url, path.join(tempDir(), 'file'), options)).rejects.toThrow(
    `${first}/file: HTTP 403`,
  );
  expect(seen).toEqual([`Basic ${btoa('me:hunter2')}`, undefined]);
});

test('asks an http proxy for the whole URL', async () => {
  const proxy = await serve((request, response) =>
    response.end(`${new URL(request.url).pathname} ${request.headers['proxy-authorization']}`),
  );
  const { text, requests } = await from([hello], { env: { HTTP_PROXY: proxy.replace('//', '//a:b@') } });
  expect([text, requests.length]).toEqual([`/file Basic ${btoa('a:b')}`, 0]);
});

test.each([
  ['*', false],
  ['example.test', false],
  ['other.test, .example.test', false],
  ['files.example.test:443', false],
  ['files.example.test:80', true],
  ['ample.test', true],
  ['', true],
])('with NO_PROXY=%j, the proxy is used: %s', (NO_PROXY, used) => {
  const proxy = proxyFor(new URL('https://files.example.test/a'), {
    https_proxy: 'proxy.test:3128',
    NO_PROXY,
  });
  expect(proxy?.href).toBe(used ? 'http://proxy.test:3128/' : undefined);
});

test.each([
  ['10.1.2.3', '10.0.0.0/8', false],
  ['10.1.2.3', 'a.test,10.1.2.0/31', true],
  ['10.1.2.3', 'a.test,10.1.2.2/31', false],
  ['10.1.2.3', '10.1.2.3:80', false],
  ['10.1.2.3', '2.3, ::/0, 10.0.0.0/33, 10.0.0.0/', true],
  ['[fd00::1]', 'fc00::/7', false],
  ['[fd00::1]', 'fe80::/10, 0.0.0.0/0', true],
  ['[fd00::1]', 'FD00:0::1', false],
  ['[fd00::1]', '[fd00::1]:80', false],
  ['ten.test', '10.0.0.0/8', true],
])('for %s with NO_PROXY=%j, the proxy is used: %s', (host, NO_PROXY, used) => {
  expect(!!proxyFor(new URL(`http://${host}/`), { ALL_PROXY: 'proxy.test', NO_PROXY })).toBe(used);
});

test("ALL_PROXY serves where the scheme has no proxy, and NO_PROXY's ranges go round it", async () => {
  const ALL_PROXY = await serve((_request, response) => response.end('all'));
  const http_proxy = await serve((_request, response) => response.end('http'));
  const textWith = async (env) => (await from([hello], { env: { ALL_PROXY, ...env } })).text;
  expect(await textWith({})).toBe('all');
  expect(await textWith({ http_proxy })).toBe('http');
  expect(await textWith({ NO_PROXY: '127.0.0.0/8' })).toBe('hello');
  const { result } = await from([hello], {
    env: { ALL_PROXY: ALL_PROXY.replace('http://', 'socks4://a:b@') },
  });
  expect(result.reason).toBe('ALL_PROXY must be an http, https or socks5 URL');
});

/** A TCP server for the length of `work`, which gets its address. */
async function withTcpServer(onSocket, work) {
  const server = createTcpServer((socket) => onSocket(socket.on('error', () => {})));
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  await work(`127.0.0.1:${server.address().port}`);
  // This waits until the client has closed every connection.
  await new Promise((done) => server.close(done));
}

test('goes through a SOCKS proxy', () => {
  const replies = ['\x05\0', '\x05\0\0\x01\0\0\0\0\0\0', 'HTTP/1.1 200 OK\r\ncontent-length: 5\r\n\r\nsocks'];
  return withTcpServer(
    (socket) => socket.on('data', () => socket.write(replies.shift())),
    async (address) => {
      expect((await from([hello], { env: { all_proxy: `socks5h://${address}` } })).text).toBe('socks');
    },
  );
});

test.each([
  ['refuses', 'HTTP/1.1 407 No\r\n\r\n', 'HTTP 407 Proxy Authentication Required'],
  ['never opens', '', 'timed out: no data for 1 s'],
  ['gives a silent', 'HTTP/1.1 200 OK\r\n\r\n', 'timed out: no data for 1 s'],
])('says so, and hangs up, if a proxy %s tunnel', (_name, reply, reason) =>
  withTcpServer(
    (socket) => socket.once('data', () => socket.write(reply)),
    async (https_proxy) => {
      const options = {
        env: { https_proxy },
        signal: new AbortController().signal,
        timeoutMs: 1000,
        attempts: 1,
      };
      const saved = download(`https://${https_proxy}/`, path.join(tempDir(), 'file'), options);
      await expect(saved).rejects.toMatchObject({ reason });
    },
  ),
);

test.each([
  [' https://me:pw@a.test/b?sig=1\n', 'https://a.test/b'],
  ['me:pw@a.test:8080/b#sig', 'a.test:8080/b'],
  ['https:/me:pw@a.test', 'https:/a.test'],
  ['debuginfod:https://me:pw@a.test', 'debuginfod:https://a.test'],
  ['https://me:p/w@a.test', 'https://...'],
  ['http://[::1]:80/@scope/b', 'http://[::1]:80/@scope/b'],
  ['file:///a@b/c', 'file:///a@b/c'],
  ['task:ID/public/b', 'task:ID/public/b'],
])('%j is shown as %s', (url, shown) => {
  expect(withoutSecrets(url)).toBe(shown);
});

test('no credential and no query is shown, however the URL is mistyped', () => {
  const start = fc.constantFrom(
    '',
    ' ',
    '\t',
    '"',
    '//',
    'https://',
    ' HTTP://',
    'https:',
    'https:/',
    'ftp://',
    '://',
  );
  const secret = fc.array(fc.constantFrom(...'XX/?#@:%& ')).map((rest) => `X${rest.join('')}X`);
  const user = fc.oneof(
    fc.constantFrom('', 'X@'),
    secret.map((password) => `X:${password}@`),
  );
  const hides = (scheme, login, query) => !withoutSecrets(`${scheme}${login}a.test/b?${query}`).includes('X');
  fc.assert(fc.property(start, user, secret, hides), { seed: 1, numRuns: 2000 });
});

posixTest('tunnels https through a proxy, and checks the certificate (needs openssl)', async () => {
  const dir = tempDir();
  const args = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext';
  execFileSync('openssl', [...args.split(' '), 'subjectAltName=IP:127.0.0.1'], { cwd: dir, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(path.join(dir, name)));
  const gadget = await publishedGadget();
  const origin = createTlsServer({ key, cert }, (_request, response) => response.end(gadget.bytes));
  const tunnels = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    const onward = connect(origin.address().port, '127.0.0.1').on('error', () => {});
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(onward).pipe(socket);
  });
  for (const server of [origin, proxy]) await new Promise((done) => server.listen(0, '127.0.0.1', done));
  try {
    const [target, https_proxy] = [origin, proxy].map((server) => `127.0.0.1:${server.address().port}`);
    gadget.archive.locations = [`https://${target}/gadget.tar.gz`];
    const me = user(gadget.pins.tools, { env: { https_proxy, no_proxy: '', NO_PROXY: '' } });
    const fetch = (env) => me.start(['toolchain', 'fetch', 'gadget'], env).ended;
    expect((await fetch({})).stderr).toMatch(/self.signed certificate/);
    expect((await fetch({ NODE_EXTRA_CA_CERTS: path.join(dir, 'cert') })).code).toBe(0);
    expect(tunnels).toEqual([target, target]);
  } finally {
    for (const server of [origin, proxy]) server.close().closeAllConnections();
  }
});
