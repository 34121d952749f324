import fc from 'fast-check';
import { startService } from '../samply/support';
import { fileWith, LIB, openFinder, symText, textOf } from './support';

const SYM = symText({ functions: ['première(int, char)', 'second'] });
const withLines = (text, end) => text.replaceAll('\n', end);

test.each([
  ['a byte order mark', `\ufeff${SYM}`],
  ['UTF-16', Buffer.from(`\ufeff${withLines(SYM, '\r\n')}`, 'utf16le')],
  ['CRLF', withLines(SYM, '\r\n')],
  ['lone CRs', withLines(SYM, '\r')],
  ['trailing spaces', withLines(SYM, '  \n')],
  ['trailing tabs and CRLF', withLines(SYM, '\t\r\n')],
])('a .sym with %s gives the same names', async (_, content) => {
  const service = await startService([fileWith('x.sym', content)]);
  expect((await service.ask(LIB, [0x1000, 0x1010])).frames).toEqual([
    ['première(int, char) x.c:1'],
    ['second x.c:2'],
  ]);
});

test('tidying changes nothing but the ends of lines, and keeps the space before an empty name', async () => {
  const names = fc.array(fc.stringMatching(/^([a-zé:<>]+( [a-z&]+)?)?$/), { minLength: 1 });
  const holds = async (functions, end) => {
    const text = symText({ functions });
    const { files } = await openFinder([fileWith('x.sym', withLines(text, end))]).find(LIB);
    expect(textOf(files[0].path)).toBe(text);
  };
  await fc.assert(fc.asyncProperty(names, fc.constantFrom('\r', ' \r', ' \n', '\t \r\n'), holds), {
    seed: 1,
    numRuns: 40,
  });
});
