import { parseBinarySpecs } from '../../../../tasks/commands/uftrace/binary-spec';
import { parseLocation, parseNm } from '../../../../tasks/commands/uftrace/binutils';
import { legacySymText } from '../../../../tasks/commands/uftrace/formats';
import { mapPaths } from '../../../../tasks/commands/uftrace/map-paths';

test.each([
  ['/src/a.c:12', { file: '/src/a.c', line: 12 }],
  ['/src/a.c:12 (discriminator 3)', { file: '/src/a.c', line: 12 }],
  ['C:\\my src\\a:1 b.c:7', { file: 'C:\\my src\\a:1 b.c', line: 7 }],
  ['??:0', undefined],
  ['??:?', undefined],
  ['crtstuff.c:?', undefined],
  ['a.c:0', undefined],
  [':?', undefined],
])('addr2line says %s', (text, location) => {
  expect(parseLocation(text)).toEqual(location);
});

test("only nm's functions with a size are taken, with Windows line ends too", () => {
  const text = [
    '                 U puts',
    '0000000000000008 0000000000000004 W thread_local',
    '0000000000001000 T _init',
    '0000000000001010 0000000000000000 t empty',
    '0000000000001020 0000000000000010 t local',
    '0000000000001030 0000000000000010 W weak',
    'ffffffff81000000 0000000000000010 T <a as b>::c',
    '0000000000004000 0000000000000008 D data',
    '0000000000004008 0000000000000008 V weak_data',
  ].join('\r\n');
  expect(parseNm(text)).toEqual([
    { address: 0x1020n, size: 16n, name: 'local' },
    { address: 0x1030n, size: 16n, name: 'weak' },
    { address: 0xffffffff81000000n, size: 16n, name: '<a as b>::c' },
  ]);
});

test('without sizes, a function is ended where a gap follows it', () => {
  const symbols = [
    { address: 0x10n, size: 0x10n, name: 'a' },
    { address: 0x20n, size: 0x8n, name: 'b' },
    { address: 0x40n, size: 0x8n, name: 'c' },
  ];
  expect(legacySymText(symbols, '').split('\n')).toEqual([
    '000000000010 T a',
    '000000000020 T b',
    '000000000028 ? __func_end',
    '000000000040 T c',
    '000000000048 ? __func_end',
    '',
  ]);
});

describe('BINARY[:0xOFFSET]', () => {
  const parse = (...texts) => parseBinarySpecs(texts, (file) => ['app', 'a:b', 'odd:0x10'].includes(file));

  test.each([
    ['app:0xFFFF800000000000', 'app', 0xffff800000000000n],
    ['a:b', 'a:b', 0n],
    ['a:b:0x10', 'a:b', 16n],
    ['odd:0x10', 'odd:0x10', 0n],
    ['C:\\build\\app', 'C:\\build\\app', 0n],
  ])('%s', (text, file, offset) => {
    expect(parse(text)).toEqual([{ file, offset }]);
  });

  test.each(['app:4096', 'app:0xZ', 'app:', 'app:0x10000000000000000'])('%s is refused', (text) => {
    expect(() => parse(text)).toThrow('the offset must be hexadecimal');
  });

  test('two binaries of one name are refused, but one binary may be given twice', () => {
    expect(() => parse('x/app', 'y/app')).toThrow('would both be written to app.sym');
    expect(parse('app', './app:0x10')).toHaveLength(2);
  });
});

test('a path keeps its spaces in the map unless uftrace would then mix up binaries or overrun a buffer', () => {
  const long = `/x y/${'z'.repeat(60)}`;
  expect([...mapPaths(['/one dir/a', '/two dir/b', '/two dir/c', long]).values()]).toEqual([
    '/one dir/a',
    '/two_dir/b',
    '/two_dir/c',
    long.replace(' ', '_'),
  ]);
});
