// The artifact as a user runs it. The servers here are fakes, since each answers in a way that samply won't on demand.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { ROOT, startNode } from '../support/cli';
import { serve } from '../support/loopback';
import {
  APP_ID,
  framesOf,
  geckoProfile,
  geckoThread,
  library,
  readJson,
  stacksOf,
} from '../support/profiles';
import { tempDir } from '../support/temp';

const artifact = (args, options) => startNode(path.join(ROOT, 'dist/symbolicator.js'), args, options).ended;

const libs = ['app', '[vdso]'].map((name, i) =>
  library(name, APP_ID, { start: 0x10000 * (i + 1), end: 0x10000 * (i + 2), offset: 0 }),
);
const PROFILE = JSON.stringify(
  geckoProfile({ libs, threads: [geckoThread({ samples: [['0x20010', '0x10220']] })] }),
);

async function against(server, output = 'out.json.gz') {
  const cwd = tempDir({ 'in.json': PROFILE });
  const ended = await artifact(['--input', 'in.json', '--output', output, '--server', server], { cwd });
  return { ...ended, files: readdirSync(cwd).sort(), file: path.join(cwd, output) };
}

const reply = (frame) =>
  JSON.stringify({ results: [{ stacks: [[frame]], found_modules: { [`app/${APP_ID}`]: true } }] });

/** Refuses `[vdso]`, as some servers do. */
const answering = (body, status = 200) =>
  serve(async (request, response) => {
    const refused = (await json(request)).jobs[0].memoryMap[0][0] === '[vdso]';
    response.writeHead(refused ? 400 : status).end(refused ? '' : body);
  });

test.each([
  ['0x20', 0x200],
  ['-0x10', 0x230],
  ['0xfffffff0', 0x230],
  ['0x1000', 0x220],
  [undefined, 0x220],
])('finds the start of a function from the offset %s', async (offset, start) => {
  const { code, file } = await against(await answering(reply({ function: 'work', function_offset: offset })));
  const profile = readJson(file);
  expect([code, readFileSync(file)[0], stacksOf(profile)]).toEqual([0, 0x1f, ['0x20010 > work']]);
  expect(framesOf(profile, profile.threads[0].samples.stack[0])[1].symbol).toEqual(['work', start, null]);
});

test.each([
  ['an error with status 200', '{"error":"no"}', 200, 'is the error "no"'],
  ['a page', '<html>', 200, 'is no JSON'],
  ['status 500', '', 500, 'HTTP status 500'],
  ['too few frames', reply({}).replace('{}', ''), 200, 'one frame for each address'],
  ['other addresses', reply({ module_offset: '0x1', function: 'wrong' }), 200, 'other addresses'],
])('fails and keeps the input when the server answers %s', async (_, body, status, cause) => {
  const { code, stderr, files, file } = await against(await answering(body, status), 'in.json');
  expect(stderr).toContain('server-failed');
  expect(stderr).toContain(cause);
  expect([code, files, readFileSync(file, 'utf8')]).toEqual([1, ['in.json'], PROFILE]);
});

test('fails when the server hangs up', async () => {
  const { code, stderr, files } = await against(await serve((request) => request.socket.destroy()));
  expect([code, files]).toEqual([1, ['in.json']]);
  expect(stderr).toContain('server-failed');
});

test.each([
  ['absent.json', 'out.json', '--input absent.json does not exist'],
  ['in.json', 'folder', '--output folder is no plain file'],
])('refuses to go from %s to %s', async (input, output, message) => {
  const cwd = tempDir({ 'in.json': PROFILE, 'folder/file': '' });
  const ended = await artifact(['--input', input, '--output', output, '--server', await answering('')], {
    cwd,
  });
  expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('explains its usage', async () => {
  expect(await artifact(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--server URL'),
  });
  expect(await artifact(['--input', 'a'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('are all needed'),
  });
});
