import { cpSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { profsym } from '../support/cli';
import { tempDir } from '../support/temp';
import { startView } from '../tasks/commands/view/support';
import { CORPUS } from './corpus';

const NATIVE = path.join(CORPUS, 'native');
const MIX_H = readFileSync(path.join(NATIVE, 'src/mix.h'), 'utf8');

test.each([
  ['unstripped binaries', ['unstripped'], []],
  [
    'stripped binaries, and paths at a revision',
    ['stripped', 'debug'],
    ['--source-repo', 'acme/demo', '--source-rev', 'abc1234'],
  ],
])('a moved artifact with %s shows hash_loop and mix.h', async (_, folders, flags) => {
  const [out, moved, checkout] = [tempDir(), tempDir(), tempDir()];
  cpSync(path.join(NATIVE, 'src'), checkout, { recursive: true });
  const symbols = folders.flatMap((folder) => ['--symbols', path.join(NATIVE, folder)]);
  const input = path.join(NATIVE, 'profiles/profile_dwarf.json.gz');
  await profsym([
    'run',
    input,
    '--out',
    out,
    '--keep-binaries',
    '--source-root',
    checkout,
    ...symbols,
    ...flags,
  ]);
  cpSync(out, moved, { recursive: true });
  rmSync(out, { recursive: true });

  const view = await startView([path.join(moved, 'profile_dwarf.json.gz'), '--source-root', checkout]);
  const code = (await view.assemblyOf('hash_loop')).instructions.map(([, text]) => text).join('\n');
  // The loop's count, and the multiplier and the shift of mix_inner.
  for (const part of [/0x2dc6c0/, /0x9e3779b97f4a7c15|-0x61c8864680b583eb/, /shr \w+, 0x1f/, /^ret/m]) {
    expect(code).toMatch(part);
  }
  const { file, source } = await view.sourceOf('mix_inner');
  expect(source).toBe(MIX_H);
  expect(file).toMatch(flags.length > 0 ? /^git:github.com\/acme\/demo:mix.h:abc1234$/ : /^\/.*\/mix.h$/);
});
