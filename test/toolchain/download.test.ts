import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { download, DownloadError } from '../../toolchain';
import { sha256 } from '../../toolchain/digest';
import { proxyFor } from '../../toolchain/download/proxy';
import { serve } from '../support/loopback';
import { posixTest } from '../support/platforms';
import { tempDir } from '../support/temp';
import { publishedGadget, user } from './support';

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
