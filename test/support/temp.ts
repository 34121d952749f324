import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const made = [];
afterAll(() => made.forEach((dir) => rmSync(dir, { recursive: true, force: true, maxRetries: 5 })));

/** A new folder that holds `files` (relative path to content), removed after the test file's last test. */
export function tempDir(files = {}) {
  const dir = realpathSync(mkdtempSync(path.join(tmpdir(), 'test-of-profsym-')));
  made.push(dir);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), content);
  }
  return dir;
}
