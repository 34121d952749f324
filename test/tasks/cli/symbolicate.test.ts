import path from 'node:path';
import { startSamply } from '../../../tasks/server';
import { ROOT } from '../../support/cli';
import { serve } from '../../support/loopback';
import { filesIn, hasSymbols, isGzip, PROFILE, read, runProfsym } from '../../support/runs';
import { tempDir } from '../../support/temp';

const symbolicate = (server, cwd) =>
  runProfsym(['symbolicate', '--input', 'a b.json', '--output', 'new/é.json.gz', '--server', server], {
    cwd,
  });

test('it symbolicates against a samply that is already up', async () => {
  const { debugName, breakpadId } = JSON.parse(PROFILE).libs.find(({ name }) => name === 'primes');
  const symbolFile = path.join(ROOT, 'example/symbols/primes', breakpadId, 'primes.sym');
  const samply = await startSamply(
    {
      samply: process.env.PROFSYM_SAMPLY,
      dir: tempDir(),
      libraries: [{ debugName, breakpadId, symbolFile }],
    },
    { env: process.env, log: console, signal: new AbortController().signal },
  );
  const cwd = tempDir({ 'a b.json': PROFILE });
  const { code } = await symbolicate(samply.url, cwd).finally(samply.stop);
  const result = read(cwd, 'new/é.json.gz');
  expect([code, isGzip(result), hasSymbols(result)]).toEqual([0, true, true]);
});

test('a server that answers garbage is an error, and nothing is written', async () => {
  const cwd = tempDir({ 'a b.json': PROFILE });
  const { code, stderr } = await symbolicate(await serve((_, response) => response.end('<html>')), cwd);
  expect(stderr).toContain('server-failed');
  expect([code, filesIn(cwd)]).toEqual([1, ['a b.json']]);
});
