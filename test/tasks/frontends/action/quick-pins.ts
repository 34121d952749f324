import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commitAll } from '../../../package/project-copy';
import { profsym, ROOT } from '../../../support/cli';
import { serve } from '../../../support/loopback';
import { tempDir } from '../../../support/temp';

/** A pins file whose samply "builds" in no time: its recipe copies the real one. */
export function quickPins() {
  const repo = tempDir({
    'build.js': `
      if (process.env.ACTIONS_RUNTIME_TOKEN) throw new Error("A build was given the runner's token.");
      const samply = ${JSON.stringify(process.env.PROFSYM_SAMPLY)};
      require('fs').copyFileSync(samply, process.platform === 'win32' ? 'samply.exe' : 'samply');`,
  });

  const { version, tools } = JSON.parse(readFileSync(path.join(ROOT, 'pins.json'), 'utf8'));
  for (const pin of Object.values(tools)) delete pin.archives;
  delete tools.samply.upstream;
  tools.samply.source = {
    kind: 'git',
    url: repo,
    revision: commitAll(repo),
    commands: ['node build.js'],
    files: { samply: 'samply' },
  };
  const file = path.join(tempDir(), 'pins.json');
  writeFileSync(file, JSON.stringify({ version, tools }));
  return file;
}

/** Builds samply's and the symbolicator's archives, pins them, and serves them. `downloads` lists the requests. */
export async function publishTools(pins) {
  const dir = tempDir();
  const downloads = [];
  const url = await serve((request, response) => {
    downloads.push(request.url);
    response.end(readFileSync(path.join(dir, path.basename(request.url))));
  });
  for (const args of [
    ['toolchain', 'build', 'samply', '--out', dir],
    ['toolchain', 'build', 'symbolicator', '--out', dir],
    ['pins', 'record', dir, '--base-url', url],
  ]) {
    const { code, stderr } = await profsym([...args, '--pins', pins]);
    if (code !== 0) throw new Error(stderr);
  }
  return { downloads };
}
