import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describeOnLinux } from '../../support/platforms';
import { filesIn, PROFILE, reportIn, runProfsym, SYMBOLS, unzip, zipOf } from '../../support/runs';
import { tempDir } from '../../support/temp';
import { buildProgram, recordProgram } from '../perf/recording';

describeOnLinux('raw captures', () => {
  let dir;
  beforeAll(async () => {
    const capture = recordProgram(buildProgram());
    const cut = capture.subarray(0, 5000);
    dir = tempDir({
      'cut.bin': cut,
      'packed.gz': gzipSync(cut),
      'only-cut.zip': await zipOf({ 'a.data': cut }),
    });
    const entries = {
      'good.data': capture,
      'cut.data': cut,
      'done.data': capture,
      'profile_done.data.json.gz': gzipSync(PROFILE),
      'inner.zip': await zipOf({ 'b.data': cut }),
      'harmless.zip': await zipOf({ 'a.txt': 'a' }),
      'perf.data/data.0': 'stacks',
    };
    writeFileSync(path.join(dir, 'mixed.zip'), await zipOf(entries));
  });

  async function run(...flags) {
    const out = tempDir();
    await runProfsym(['run', dir, '--out', out, ...SYMBOLS, ...flags]);
    return { out, entries: Object.keys(await unzip(path.join(out, 'mixed.zip'))).sort() };
  }

  test('stay out of --out, alone or in a zip, and a failed one is said to be where it was', async () => {
    const { out, entries } = await run();
    expect(filesIn(out)).toEqual(['mixed.zip']);
    expect(entries).toEqual(['harmless.zip', 'profile_done.data.json.gz', 'profile_good.data.json.gz']);
    const { findings } = reportIn(out).profiles.find(({ input }) => input === 'cut.bin');
    expect(findings[0].message).toContain(`still at ${path.join(dir, 'cut.bin')}`);
  });

  test('are copied with --keep-captures', async () => {
    const { out, entries } = await run('--keep-captures');
    expect(filesIn(out)).toEqual(['cut.bin', 'mixed.zip', 'only-cut.zip', 'packed.gz']);
    expect(entries).toHaveLength(8);
  });
});
