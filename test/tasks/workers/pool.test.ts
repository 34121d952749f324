import { once } from 'node:events';
import path from 'node:path';
import { Pool } from '../../../tasks/workers/pool';
import { startWorker } from '../../../tasks/pipeline/start-worker';
import { ROOT } from '../../support/cli';
import { geckoProfile } from '../../support/profiles';
import { tempDir } from '../../support/temp';

const dir = tempDir({ 'a.json': JSON.stringify(geckoProfile()) });
const JOB = { input: path.join(dir, 'a.json'), tempDir: dir };
const JUDGED = { format: { family: 'gecko' } };

const pools = [];
afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.close())));

function poolOf(size, { spareWorkers, symbolicator = path.join(ROOT, 'dist/symbolicator.js') } = {}) {
  const workers = [];
  const start = () => workers[workers.push(startWorker({ spareWorkers })) - 1];
  pools.push(new Pool(size, symbolicator, start));
  return { pool: pools.at(-1), workers };
}

test('no job starts before the threads are warm, and the caller has had its turn', async () => {
  const { pool, workers } = poolOf(2);
  let sentMeanwhile;
  pool.warmUp(2, () => (sentMeanwhile = sends.flatMap((send) => send.mock.calls)));
  const sends = workers.map((worker) => jest.spyOn(worker, 'postMessage'));
  expect(await pool.process(JOB)).toMatchObject(JUDGED);
  expect(sentMeanwhile).toEqual([]);
});

test('threads that die while they warm up fail the job, and do not hold it up', async () => {
  const { pool } = poolOf(2, { symbolicator: path.join(dir, 'absent.js') });
  pool.warmUp(2, () => {});
  await expect(pool.process(JOB)).rejects.toMatchObject({
    message: expect.stringContaining('does not load'),
  });
});

test('only idle threads that no job will need are ended, and a job after that gets a new one', async () => {
  const { pool, workers } = poolOf(3);
  await new Promise((warm) => pool.warmUp(3, warm));
  const running = pool.process(JOB);
  pool.shrinkFor(2);
  await once(workers[2], 'exit');
  expect(await running).toMatchObject(JUDGED);
  expect(workers.map(({ threadId }) => threadId > 0)).toEqual([true, true, false]);

  pool.shrinkFor(0);
  expect(await pool.process(JOB)).toMatchObject(JUDGED);
  expect(workers).toHaveLength(4);
});

test('a spare thread is used, unless it has ended', async () => {
  const [ended, alive] = [startWorker({}), startWorker({})];
  await ended.terminate();
  const { pool, workers } = poolOf(2, { spareWorkers: [ended, alive] });
  expect(await Promise.all([pool.process(JOB), pool.process(JOB)])).toMatchObject([JUDGED, JUDGED]);
  expect([workers.includes(ended), workers.includes(alive)]).toEqual([false, true]);
});
