import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { capacityOf, cpuQuota, memoryForJob, MIB } from '../../../tasks/workers/capacity';
import { admitWithin } from '../../../tasks/workers/admission';

test.each([
  [{ cores: 8, bytes: 16000 * MIB }, undefined, 8],
  [{ cores: 8, bytes: 16000 * MIB }, 3, 3],
  [{ cores: 64, bytes: 1024 * MIB }, undefined, 2],
  [{ cores: 2, bytes: 2048 * MIB }, 64, 4],
  [{ cores: 64, bytes: 128 * MIB }, undefined, 1],
])('%j with --jobs %s gets %d workers', (machine, jobs, workers) => {
  expect(capacityOf(machine, jobs).workers).toBe(workers);
});

test.each([
  [{}, Infinity],
  [{ '/proc/self/cgroup': '0::/\n', '/sys/fs/cgroup/cpu.max': 'max 100000\n' }, Infinity],
  [{ '/proc/self/cgroup': '0::/\n', '/sys/fs/cgroup/cpu.max': '150000 100000\n' }, 2],
  [
    {
      '/proc/self/cgroup': '0::/a/b\n',
      '/sys/fs/cgroup/a/cpu.max': '300000 100000\n',
      '/sys/fs/cgroup/a/b/cpu.max': '800000 100000\n',
    },
    3,
  ],
  [
    { '/sys/fs/cgroup/cpu/cpu.cfs_quota_us': '-1\n', '/sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000\n' },
    Infinity,
  ],
  [
    { '/sys/fs/cgroup/cpu/cpu.cfs_quota_us': '50000\n', '/sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000\n' },
    1,
  ],
])('the control groups %j allow %d cores', (files, cores) => {
  expect(cpuQuota((file) => files[file] ?? '')).toBe(cores);
});

test('everything is admitted in order, and beyond the capacity only one job alone', async () => {
  const job = fc.record({
    bytes: fc.nat(150),
    turns: fc.nat(3),
    fails: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(job), async (jobs) => {
    const admit = admitWithin({ workers: 2, bytes: 100 });
    const [inside, order, overfull] = [new Set(), [], []];
    const bytesInside = () => [...inside].reduce((total, i) => total + jobs[i].bytes, 0);
    const work = async (i) => {
      order.push(i);
      inside.add(i);
      if (inside.size > 2 || (inside.size > 1 && bytesInside() > 100)) overfull.push(i);
      for (let turn = 0; turn < jobs[i].turns; turn++) await nextTurn();
      inside.delete(i);
      if (jobs[i].fails) throw new Error('failed');
    };
    await Promise.allSettled(jobs.map(({ bytes }, i) => admit(bytes, () => work(i))));
    expect([order, overfull]).toEqual([[...jobs.keys()], []]);
  });
  await fc.assert(property, { seed: 1 });
});

test('jobs that fit run together', async () => {
  const admit = admitWithin({ workers: 2, bytes: 100 });
  let started = 0;
  for (let i = 0; i < 3; i++) void admit(10, () => new Promise(() => started++));
  await nextTurn();
  expect(started).toBe(2);
});

// A profile of 221 MB that is nearly all one thread was measured to need 765 MiB.
test.each([
  [20e6, 1600, 2],
  [221e6, 1600, 1],
  [221e6, 4000, 2],
  [1270e6, 4000, 1],
])('of two profiles of %d bytes, a container of %d MiB runs %d at a time', async (size, limit, expected) => {
  const admit = admitWithin(capacityOf({ cores: 2, bytes: limit * MIB }));
  let started = 0;
  for (let i = 0; i < 2; i++) void admit(memoryForJob(size), () => new Promise(() => started++));
  await nextTurn();
  expect(started).toBe(expected);
});
