import { existsSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../base';

// This code runs bundled from dist/ or action/, and in tests from tasks/tools/.
const BUNDLED = path.basename(__dirname) !== 'tools';

/** The folder that holds package.json and pins.json. */
export const PACKAGE_ROOT = path.join(__dirname, BUNDLED ? '..' : '../..');

/** A file that ships with profsym: a bundle beside this one, or a file at the package's top. */
export function packageFile(name: string): string {
  const folders = [BUNDLED ? __dirname : path.join(PACKAGE_ROOT, 'dist'), PACKAGE_ROOT];
  const file = folders.map((folder) => path.join(folder, name)).find(existsSync);
  if (file) return file;
  throw new UsageError(
    `${name} is missing from ${folders[0]}. Install profsym again, or run \`npm run build\`.`,
  );
}
