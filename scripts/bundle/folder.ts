import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Files } from './esbuild';

/** Replaces each file whole, so that a program that starts meanwhile never reads half of one. */
export function writeFiles(dir: string, files: Files): void {
  mkdirSync(dir, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const temp = path.join(dir, `.${name}.${process.pid}`);
    writeFileSync(temp, content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
    renameSync(temp, path.join(dir, name));
  }
}

/** One clause for each file that `dir` lacks, has in another form, or should not have. */
export function differences(dir: string, files: Files): string[] {
  const present = existsSync(dir) ? readdirSync(dir) : [];
  return [...new Set([...Object.keys(files), ...present])].sort().flatMap((name) => {
    if (!present.includes(name)) return `${name} is missing`;
    if (!(name in files)) return `${name} should be deleted`;
    return readFileSync(path.join(dir, name), 'utf8') === files[name] ? [] : `${name} differs`;
  });
}
