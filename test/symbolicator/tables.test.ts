import { Tables } from '../../symbolicator/model/tables';

test.each(['frames', 'funcs', 'resources'])('each member of a row of %s goes into its own column', (name) => {
  const table = new Tables()[name];
  const row = Object.fromEntries(table.names.map((column, index) => [column, index + 100]));
  expect(table.row(table.intern(row))).toEqual(row);
});
