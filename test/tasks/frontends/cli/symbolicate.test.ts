import { spawn } from 'node:child_process';
import path from 'node:path';
import { announcedUrl } from '../../../../tasks/samply/native/process';
import { cleanEnvironment } from '../../../../tasks/samply/native/backend';
import { ROOT } from '../../../support/cli';
import { serve } from '../../../support/loopback';
import { filesIn, hasSymbols, isGzip, PROFILE, read, runProfsym } from '../../../support/runs';
import { tempDir } from '../../../support/temp';

const symbolicate = (server, cwd) =>
  runProfsym(['symbolicate', '--input', 'a b.json', '--output', 'new/é.json.gz', '--server', server], {
    cwd,
  });

test('it symbolicates against a samply that is already up', async () => {
  const cwd = tempDir({ 'a b.json': PROFILE, 'stub.json': '{"libs":[]}' });
  const args = ['load', 'stub.json', '--no-open', '--address', '127.0.0.1', '--port', '19000+'];
  const samply = spawn(
    process.env.PROFSYM_SAMPLY,
    [...args, '--breakpad-symbol-dir', path.join(ROOT, 'example/symbols')],
    { cwd, env: cleanEnvironment(tempDir(), process.env) },
  );
  const { code } = await symbolicate(await announcedUrl(samply), cwd).finally(() => samply.kill());
  const result = read(cwd, 'new/é.json.gz');
  expect([code, isGzip(result), hasSymbols(result)]).toEqual([0, true, true]);
});

test('a server that answers garbage is an error, and nothing is written', async () => {
  const cwd = tempDir({ 'a b.json': PROFILE });
  const { code, stderr } = await symbolicate(await serve((_, response) => response.end('<html>')), cwd);
  expect(stderr).toContain('server-failed');
  expect([code, filesIn(cwd)]).toEqual([1, ['a b.json']]);
});
