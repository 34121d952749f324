import { profsym } from '../support/cli';

const CONTRACT = `run, exec, symbolicate, check, view, record, report merge, symbols table, symbols pack, symbols uftrace,
  toolchain build, toolchain fetch, toolchain verify, toolchain prune, pins record, pins show, pins check, pins bump`;

/** The help of a command and of all below it, by name. */
async function helpTree(words = []) {
  const help = await profsym([...words, '--help']);
  const listed = /^Commands:\n((?: .*\n)+)/m.exec(help.stdout)?.[1] ?? '';
  const names = [...listed.matchAll(/^ {2}(?!help)([\w-]+)/gm)].map(([, name]) => name);
  const below = await Promise.all(names.map((name) => helpTree([...words, name])));
  return Object.assign({ [words.join(' ')]: help }, ...below);
}

let helps;
beforeAll(async () => (helps = await helpTree()));

test('the help leads to every command', () => {
  expect(Object.keys(helps)).toEqual(expect.arrayContaining(CONTRACT.split(/,\s+/)));
});

test('every command says what it does, and what each of its arguments, flags and subcommands is for', () => {
  const faults = Object.entries(helps).flatMap(([name, { code, stdout }]) => {
    const [usage, description] = stdout.split('\n\n');
    const sections = stdout
      .split('\n\n')
      .filter((section) => /^(?!Example)[A-Z][\w ]*:\n {2}\S/.test(section));
    const entries = sections.flatMap((section) => section.split(/\n(?= {2}\S)/).slice(1));
    const operands = [...usage.matchAll(/(?<!--[\w-]+ )[<[](?!options\]|command\])([\w-]+)/g)].map(
      ([, operand]) => operand,
    );
    return [
      code !== 0 && `exits with ${code}`,
      !usage.startsWith(`Usage: profsym ${name}`) && 'has no usage line',
      (/^\w+:\n/.test(description) || description.split(' ').length < 4) && 'has no description',
      ...entries.map((entry) => !/\S\s{2,}[^\s(]/.test(entry.trim()) && `does not explain ${entry.trim()}`),
      ...operands.map((operand) => !stdout.includes(`\n  ${operand}`) && `does not explain ${operand}`),
    ].flatMap((fault) => (fault ? `profsym ${name} ${fault}` : []));
  });
  expect(faults).toEqual([]);
});
