// Builds the programs of test/fixtures/names in many ways, with the real compilers and linkers.
import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { symbolsOf } from '../../../scripts/sweep/reference';
import { readSymbolFile } from '../../../tasks/binaries';
import { ROOT } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { startService } from './support';

/** Runs shell commands in a new folder that has the programs, `files` and an empty symbols/. They must leave `app`. */
export function build(commands, files = {}) {
  const dir = tempDir({ 'symbols/.keep': '', ...files });
  cpSync(path.join(ROOT, 'test/fixtures/names'), dir, { recursive: true });
  const shell = (text) => execSync(text, { cwd: dir, encoding: 'utf8', stdio: 'pipe' });
  shell(commands);
  const [app, symbols] = ['app', 'symbols'].map((name) => path.join(dir, name));
  const [{ breakpadId, codeId }] = readSymbolFile(app).builds;
  const symbol = (name) => symbolsOf(app).find((each) => each.name === name);
  const library = { debugName: 'app', name: 'app', breakpadId, codeId };
  const ask = async (addresses, sources = [symbols]) =>
    (await startService(sources)).ask(
      library,
      addresses.toSorted((a, b) => a - b),
    );
  /** The function at each address, or undefined. */
  const namesAt = async (...addresses) =>
    (await ask(addresses)).frames.map(([outer]) => outer?.replace(/ \S+:\d+$/, ''));
  return { dir, app, symbols, shell, symbol, library, ask, namesAt };
}
