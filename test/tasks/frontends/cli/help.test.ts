import { profsym, ROOT } from '../../../support/cli';
import { read } from '../../../support/runs';

/** The help of a command and of all below it, by the words that name each. */
async function helpPages(words = []) {
  const { code, stdout } = await profsym([...words, '--help']);
  expect([code, stdout]).toEqual([0, expect.stringContaining(['Usage: profsym', ...words].join(' '))]);
  const pages = [[words.join(' '), stdout]];
  const commands = stdout.split('\nCommands:\n')[1]?.split('\n\n')[0] ?? '';
  for (const [, name] of commands.matchAll(/^ {2}(?!help)(\w+)/gm))
    pages.push(...(await helpPages([...words, name])));
  return pages;
}

test('every command has help, and the manual has every command and flag', async () => {
  const pages = await helpPages();
  expect(pages.map(([name]) => name)).toEqual(expect.arrayContaining(['run', 'view', 'pins bump']));
  const manual = read(ROOT, 'docs/commands.md').toString();
  const terms = pages.flatMap(([name, help]) => [
    name,
    ...(help.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? []),
  ]);
  expect(terms.filter((term) => term && !new RegExp(`${term}(?![\\w-])`).test(manual))).toEqual([]);
});

test.each([[[]], [['rnu']], [['report']], [['check']]])('profsym %j is wrong usage', async (args) => {
  expect(await profsym(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/usage/i) });
});
