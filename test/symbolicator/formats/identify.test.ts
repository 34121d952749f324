import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { identify, recognises } from '../../../symbolicator/main';
import { geckoProfile } from '../../support/profiles';
import { tempDir } from '../../support/temp';
import { processedProfile } from './processed-fixture';
import { GAME } from './simpleperf/trace';
import { symbolicate } from '../symbolicate';

const PERF = Buffer.from(`PERFILE2${Array.from({ length: 200 }, (_, i) => i ** 3)}`);
const CAPTURE = { result: 'beside', importer: 'samply' };

const fileOf = (content, name = 'file') => path.join(tempDir({ [name]: content }), name);

describe.each([
  ['gecko', JSON.stringify(geckoProfile()), { result: 'replaces' }],
  ['processed', JSON.stringify(processedProfile(70)), { result: 'replaces' }],
  ['simpleperf', GAME, { result: 'beside' }],
  ['perf.data', PERF, CAPTURE],
  ['perf.data', '2ELIFREP and so on', CAPTURE],
])('%s', (family, plain, handling) => {
  test.each([false, true])('is told by its content (gzip: %s)', (gzip) => {
    const content = gzip ? gzipSync(plain) : Buffer.from(plain);
    expect(recognises(content.subarray(0, 256), 'file')).toBe(true);
    expect(identify(fileOf(content))).toEqual({
      kind: 'profile',
      format: { family, version: expect.any(Number) },
      gzip,
      ...handling,
    });
  });
});

test.each([
  ['cut off', gzipSync(PERF).subarray(0, 100)],
  ['damaged', gzipSync(PERF).fill(0xff, 150)],
])('a perf.data is told in gzip that is %s', (_, content) => {
  expect(identify(fileOf(content))).toMatchObject({ gzip: true, ...CAPTURE });
});

test.each([
  ['perf.data', 'PERF', true],
  ['perf-1.data', '', true],
  ['game.perf.data', '123456789', true],
  ['perf.data', '1234567890', false],
  ['game.data', 'PERF', false],
])('%s that holds "%s" is a capture: %s', (name, content, isCapture) => {
  expect(recognises(Buffer.from(content), name)).toBe(isCapture);
  expect(identify(fileOf(content, name)).importer === 'samply').toBe(isCapture);
  expect(identify(fileOf(content), name).importer === 'samply').toBe(isCapture);
});

test.each([
  ['', true],
  [' \n', true],
  ['\uFEFF [', true],
  ['SIMPLE', false],
  ['\x7fELF', false],
])('a file that starts with %j is worth identifying: %s', (head, expected) => {
  expect(recognises(Buffer.from(head), 'file')).toBe(expected);
});

test('a perf.data is refused with the command that imports it', async () => {
  expect((await symbolicate(PERF)).findings).toMatchObject([
    { code: 'unsupported-format', message: expect.stringContaining('`profsym run` imports it') },
  ]);
});
