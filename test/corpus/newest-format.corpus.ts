// Fails when the Firefox Profiler has a format that we don't read. docs/development.md says how to add one.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { FORMATS } from '../../symbolicator';
import { profsym } from '../support/cli';
import { saveAsJslb, upgradeTo } from '../support/jslb';
import { serve } from '../support/loopback';
import { geckoProfile } from '../support/profiles';
import { PROFILE, SYMBOLS, withMeta } from '../support/runs';
import { tempDir } from '../support/temp';
import { callTreeOf } from './profiler-cli';

const TOO_NEW = {
  gecko: JSON.stringify(geckoProfile({ meta: { version: 9999 } })),
  processed: withMeta({ preprocessedProfileVersion: 9999 }),
};

/** The newest version that profiler-cli reads, and so writes. It says that only when it refuses a newer one. */
async function newest(family) {
  const file = path.join(tempDir({ 'new.json': TOO_NEW[family] }), 'new.json');
  const symbolServer = await serve((_, response) => response.writeHead(404).end());
  const env = { ...process.env, PROFILER_CLI_SESSION_DIR: tempDir() };
  const cli = (...args) =>
    promisify(execFile)(process.env.PROFILER_CLI, args, { env }).catch((error) => error);
  for (let attempt = 1; ; attempt++) {
    const { stderr } = await cli('load', file, '--symbol-server', symbolServer, '--session', `new${attempt}`);
    await cli('stop', `new${attempt}`);
    const version = /supports up to version (\d+)/.exec(stderr)?.[1];
    if (version) return Number(version);
    // On a busy machine its daemon misses the start deadline.
    if (attempt === 20 || !stderr.includes('did not become ready'))
      throw new Error(`profiler-cli did not name its newest format: ${stderr}`);
  }
}

const outline = ({ name, totalSamples, inlineStatus, children = [] }) => [
  name,
  totalSamples,
  inlineStatus,
  children.map(outline),
];

test.each(['gecko', 'processed'])('we read the newest %s format that profiler-cli knows', async (family) => {
  expect(FORMATS.reads[family].max).toBeGreaterThanOrEqual(await newest(family));
});

test('it shows the names in our results of that format, as JSON and as JSLB', async () => {
  const [dir, out] = [tempDir({ 'old.json': PROFILE }), tempDir()];
  await profsym(['run', dir, '--out', out]);
  const profile = upgradeTo(
    await newest('processed'),
    JSON.parse(readFileSync(path.join(out, 'old.json'), 'utf8')),
  );
  writeFileSync(path.join(dir, 'new.json'), JSON.stringify(profile));
  writeFileSync(path.join(dir, 'new.jslb'), saveAsJslb(profile));
  expect(await profsym(['run', dir, '--gzip', ...SYMBOLS])).toMatchObject({ code: 0 });
  const expected = outline(await callTreeOf(path.join(dir, 'old.json.gz')));
  expect(expected.flat(Infinity)).toContain('is_prime');
  for (const name of ['new.json.gz', 'new.jslb.gz'])
    expect(outline(await callTreeOf(path.join(dir, name)))).toEqual(expected);
});
