import { readdirSync } from 'node:fs';
import path from 'node:path';
import { posixTest } from '../../support/platforms';
import {
  endsCleanly,
  filesIn,
  heldSymbols,
  processesUsing,
  PROFILE,
  read,
  startProfsym,
  SYMBOLS,
  until,
  verdictsIn,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

const IS_NATIVE = process.env.TEST_BACKEND === 'native';
const ENGINE_FLAGS = ['--lookups', IS_NATIVE ? 'native' : 'embedded'];

posixTest.each(['SIGINT', 'SIGTERM'])(
  '%s ends samply, keeps the inputs, and leaves a true report',
  async (signal) => {
    const [dir, symbols] = [tempDir({ 'a.json': PROFILE }), await heldSymbols()];
    const run = startProfsym(['run', dir, ...symbols.flags, ...ENGINE_FLAGS]);
    await symbols.asked;
    if (IS_NATIVE) await until(() => processesUsing(run.tmp).length > 0);
    run.child.kill(signal);
    expect((await endsCleanly(run)).signal).toBe(signal);
    expect([filesIn(dir), read(dir, 'a.json').toString()]).toEqual([['a.json'], PROFILE]);
    expect(verdictsIn(dir)).toEqual({ 'a.json': 'failed write-failed' });
  },
);

// Only a native samply is a process.
if (IS_NATIVE)
  posixTest("after SIGKILL the next run ends the orphaned samply, but not a live run's", async () => {
    const [tmp, symbols] = [tempDir(), await heldSymbols()];
    const dirs = [1, 2, 3].map(() => tempDir({ 'a.json': PROFILE }));
    const [killed, live] = dirs
      .slice(0, 2)
      .map((dir) => startProfsym(['run', dir, ...symbols.flags, ...ENGINE_FLAGS], { tmp }));
    await until(
      () =>
        readdirSync(tmp).filter((dir) => readdirSync(path.join(tmp, dir)).join().includes('.pid')).length ===
        2,
    );
    killed.child.kill('SIGKILL');
    await killed.ended;

    await startProfsym(['run', dirs[2], ...SYMBOLS], { tmp }).ended;
    expect(readdirSync(tmp)).toEqual([expect.stringContaining(`-${live.child.pid}-`)]);
    expect(processesUsing(tmp)).toEqual([expect.stringContaining(`-${live.child.pid}-`)]);
    symbols.release();
    await endsCleanly(live);
    expect(verdictsIn(dirs[1])).toEqual({ 'a.json': 'symbolicated' });
  });
