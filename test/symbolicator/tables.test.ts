import fc from 'fast-check';
import { KeyedList } from '../../symbolicator/model/keyed-list';
import { Tables } from '../../symbolicator/model/tables';

test.each(['frames', 'funcs', 'resources'])('each member of a row of %s goes into its own column', (name) => {
  const table = new Tables()[name];
  const row = Object.fromEntries(table.names.map((column, index) => [column, index + 100]));
  expect(table.row(table.intern(row))).toEqual(row);
});

test('a keyed list gives each distinct string the index of its first appearance', () => {
  const property = fc.property(
    fc.array(fc.string({ unit: 'binary', maxLength: 2 }), { size: 'large' }),
    (texts) => {
      const list = new KeyedList();
      const distinct = [...new Set(texts)];
      const twice = [...texts, ...texts];
      expect(twice.map((text) => list.intern(text))).toEqual(twice.map((text) => distinct.indexOf(text)));
      expect(list.values).toEqual(distinct);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a keyed list tells apart strings whose hashes are equal', () => {
  // So many strings hold several pairs with the same 32 bits.
  const texts = Array.from({ length: 300_000 }, (_, i) => (Math.imul(i, 0x9e3779b1) >>> 0).toString(36) + i);
  const list = new KeyedList();
  expect(texts.findIndex((text, i) => list.intern(text) !== i)).toBe(-1);
});
