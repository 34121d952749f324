import fc from 'fast-check';
import { KeyedList } from '../../../symbolicator/model/keyed-list';
import { RowTable } from '../../../symbolicator/model/row-table';
import { FRAME_COLUMNS, FrameAt, FUNC_COLUMNS, FuncAt, Tables } from '../../../symbolicator/model/tables';

test.each(['frames', 'funcs', 'resources'])('each member of a row of %s goes into its own column', (name) => {
  const table = new Tables()[name];
  const row = Object.fromEntries(table.names.map((column, index) => [column, index + 100]));
  expect(table.row(table.intern(row))).toEqual(row);
});

test('the places in a row of values are those of its columns', () => {
  expect(FRAME_COLUMNS.map((name) => FrameAt[name])).toEqual([...FRAME_COLUMNS.keys()]);
  expect(FUNC_COLUMNS.map((name) => FuncAt[name])).toEqual([...FUNC_COLUMNS.keys()]);
});

test('a table gives each distinct row the index of its first appearance, however its keys fall', () => {
  const key = fc.oneof(fc.integer({ min: -1, max: 2 }), fc.nat(5000));
  // Only the low 32 bits are hashed.
  const other = fc.oneof(fc.nat(200), fc.constantFrom(0.5, 2 ** 32, 2 ** 33));
  const property = fc.property(
    fc.array(fc.record({ other, key }), { maxLength: 900, size: 'max' }),
    (rows) => {
      const table = new RowTable(['other', 'key'], 'key');
      const distinct = [...new Set(rows.map((row) => JSON.stringify(row)))];
      const twice = [...rows, ...rows];
      expect(twice.map((row) => table.intern(row))).toEqual(
        twice.map((row) => distinct.indexOf(JSON.stringify(row))),
      );
      expect(distinct.map((_, index) => JSON.stringify(table.row(index)))).toEqual(distinct);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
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
