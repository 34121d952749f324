import fc from 'fast-check';
import { takeShard } from '../../../tasks/inputs/shard';

test('shards are a partition, even within one file, whatever the order of the files', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 20 })),
    fc.integer({ min: 1, max: 6 }),
    (sizes, count) => {
      const items = sizes.map((size, i) => ({ input: { name: `p${i}`, size } }));
      const split = (list) =>
        Array.from({ length: count }, (_, i) => takeShard(list, { index: i + 1, count }));
      const shards = split(items);
      expect(shards.flat()).toHaveLength(items.length);
      expect(new Set(shards.flat())).toEqual(new Set(items));
      expect(split(items.toReversed())).toEqual(shards);
      const afterFirst = new Map([[1, shards[0]]]);
      shards.slice(1).forEach((shard, i) => {
        expect(takeShard(items, { index: i + 2, count }, afterFirst)).toEqual(shard);
      });
      const loads = shards.map((shard) => shard.reduce((sum, { input }) => sum + input.size, 0));
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(0, ...sizes));
    },
  );
  fc.assert(property, { seed: 1 });
});
