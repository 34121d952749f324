import { setImmediate } from 'node:timers/promises';
import { batched } from '../../../tasks/samply/batched';

test('items that come together or meanwhile go as one list, and a failure costs its list alone', async () => {
  const lists = [];
  let endFirst;
  const double = batched(async (items) => {
    lists.push(items);
    if (items.includes(1)) await new Promise((_, reject) => (endFirst = reject));
    return items.map((item) => item * 2);
  });

  const first = Promise.allSettled([double(1), double(2)]);
  while (!endFirst) await setImmediate();
  const later = [double(3)];
  await setImmediate();
  later.push(double(4));
  endFirst('failed');

  expect((await first).map(({ reason }) => reason)).toEqual(['failed', 'failed']);
  expect(await Promise.all(later)).toEqual([6, 8]);
  expect(await double(5)).toBe(10);
  expect(lists).toEqual([[1, 2], [3, 4], [5]]);
});
