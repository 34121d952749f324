import { existsSync } from 'node:fs';
import path from 'node:path';

/** Where `file` lies, as a link from the page at `pageFile`. Undefined if it is absent, or on another drive. */
export function pathFromPage(pageFile: string, file: string): string | undefined {
  const relative = path.relative(path.dirname(pageFile), file);
  return existsSync(file) && !path.isAbsolute(relative) ? relative.replaceAll(path.sep, '/') : undefined;
}
