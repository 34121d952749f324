import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/cli';
import { tempDir } from '../support/temp';

/** A new folder with this project's source below `folder`, as it is on disk, and nothing that is built. */
export function copyProject(folder = '.') {
  const dir = tempDir();
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  });
  const files = `${listed}`.split('\0').filter((file) => file && !/^(test|docs|action)\//.test(file));
  for (const file of files.filter((file) => existsSync(path.join(ROOT, file)))) {
    cpSync(path.join(ROOT, file), path.join(dir, folder, file));
  }
  return dir;
}

/** Makes `dir` a git repository if it is none, commits all that it holds, and gives the commit's hash. */
export function commitAll(dir) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args], { cwd: dir });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message', 'test');
  return `${git('rev-parse', 'HEAD')}`.trim();
}
