import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/cli';
import { tempDir } from '../support/temp';
import { ownTools, readJson, serveFolder, user } from './support';

/**
 * A release manager with a copy of profsym's checkout, whose symbolicator they may edit, and a server to
 * publish on. The symbolicator is at 1.0.0, and unpublished. Without `source`, it is an installed package.
 */
export async function releaseManager({ source = true } = {}) {
  const [root, site] = [tempDir(), tempDir()];
  const tools = ownTools();
  tools.symbolicator = { ...tools.symbolicator, version: '1.0.0', archives: undefined };
  const files = readJson(path.join(ROOT, 'package.json')).files.filter((name) => !name.startsWith('!'));
  for (const name of [...files, 'package.json', 'LICENSE', ...(source ? ['symbolicator'] : [])]) {
    cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
  }
  if (source) symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
  const me = user(tools, { cli: path.join(root, 'dist/cli.js'), dir: root });
  const url = await serveFolder(site);
  return {
    ...me,
    root,
    site,
    url,
    editSource(name, change) {
      const file = path.join(root, 'symbolicator', name);
      const text = readFileSync(file, 'utf8');
      expect(change(text)).not.toBe(text);
      writeFileSync(file, change(text));
    },
    /** Gives the archive's path. */
    async publish() {
      const archive = await me.ok('toolchain', 'build', 'symbolicator', '--out', site);
      await me.ok('pins', 'record', site, '--base-url', url);
      return archive;
    },
  };
}
