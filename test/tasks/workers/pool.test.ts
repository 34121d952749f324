import { readdirSync } from 'node:fs';
import path from 'node:path';
import { INTERFACE_VERSION } from '../../../symbolicator';
import { WorkerPool } from '../../../tasks/workers/pool';
import { ROOT } from '../../support/cli';
import { geckoProfile, geckoThread } from '../../support/profiles';
import { tempDir } from '../../support/temp';

const dir = tempDir({
  'a.json': JSON.stringify(geckoProfile({ threads: [geckoThread({ samples: [['0x10110']] })] })),
  'faulty.js': `exports.INTERFACE_VERSION = ${INTERFACE_VERSION};
    exports.processProfile = async ({ input, memoryBudget }) => {
      if (input === 'exits' || (input === 'exits once' && !memoryBudget)) process.exit();
      if (input === 'huge') new ArrayBuffer(2 ** 52);
      while (input === 'hangs');
      return { status: 'symbolicated' };
    };`,
});
const JOB = { input: path.join(dir, 'a.json') };

function poolOf(symbolicatorPath, signal = new AbortController().signal) {
  const capacity = { workers: 2, bytes: 2 ** 32 };
  return new WorkerPool({ symbolicatorPath, capacity, expectedJobs: 2, tempDir: tempDir() }, { signal });
}

test("a job's look-ups are answered by the main thread", async () => {
  await using pool = poolOf(path.join(ROOT, 'dist/symbolicator.js'));
  const lookedIn = [{ place: 'the test', status: 'corrupt' }];
  const result = await pool.process(JOB, { lookUp: async () => ({ status: 'corrupt', lookedIn }) });
  expect(result).toMatchObject({ format: { family: 'gecko' } });
  expect(result.libraries[0]).toMatchObject({ status: 'corrupt', lookedIn });
});

test('threads that fail while they warm up fail the job, and do not hold it up', async () => {
  await using pool = poolOf(path.join(dir, 'absent.js'));
  expect((await pool.process(JOB)).findings[0].message).toContain('does not load');
});

test('a thread that dies costs only its job, and only after a second try', async () => {
  await using pool = poolOf(path.join(dir, 'faulty.js'));
  const results = await Promise.all(
    ['exits', 'exits once', 'a', 'b'].map((input) => pool.process({ input })),
  );
  expect(results.map(({ status }) => status)).toEqual(['failed', ...Array(3).fill('symbolicated')]);
  expect(readdirSync(pool.options.tempDir)).toEqual([]);
});

test('a job that runs out of memory says so', async () => {
  await using pool = poolOf(path.join(dir, 'faulty.js'));
  expect((await pool.process({ input: 'huge' })).findings[0].message).toContain('ran out of memory');
});

test('an abort ends a thread that hangs', async () => {
  await using pool = poolOf(path.join(dir, 'faulty.js'), AbortSignal.timeout(300));
  await expect(pool.process({ input: 'hangs' })).rejects.toMatchObject({ name: 'TimeoutError' });
});
