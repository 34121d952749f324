import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { tempDir } from '../support/temp';

/** A git repository whose build makes a script that prints its version, tagged v1.0.0, and a pin of it. */
export function repository() {
  const dir = tempDir({
    LICENSE: 'The licence of the engine.',
    'build.js': `const fs = require('fs');
      fs.mkdirSync('built');
      fs.writeFileSync('built/edit.js', 'console.log("engine ' + fs.readFileSync('VERSION') + '")');`,
    'yarn.lock': '"@scope/left@^1.0.0", "@scope/left@^1.1.0":\n  version "1.2.0"\n',
    'package-lock.json': JSON.stringify({ packages: { '': {}, 'node_modules/right': { version: '2.0.0' } } }),
  });
  const settings = [
    'user.name=Test',
    'user.email=test@example.test',
    'commit.gpgsign=false',
    'tag.gpgsign=false',
  ];
  const git = (...args) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: dir,
      encoding: 'utf8',
    }).trim();
  const release = (version) => {
    writeFileSync(path.join(dir, 'VERSION'), version);
    git('add', '.');
    git('commit', '--quiet', '--message', version);
    git('tag', '--annotate', '--message', version, `v${version}`);
    return git('rev-parse', 'HEAD');
  };
  git('init', '--quiet');
  const source = {
    kind: 'git',
    url: dir,
    revision: release('1.0.0'),
    commands: ['node build.js'],
    files: { 'profiler-edit.js': 'built/edit.js' },
  };
  return { release, pin: { version: '1.0.0', source, entry: 'profiler-edit.js', smokeTest: [] } };
}
