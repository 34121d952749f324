import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const PACKAGE_DIR = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE = /^(licen[cs]e|copying|notice)/i;

/** The licence of each package that has a file among `inputs`, which are relative to `root`. */
export function licenceText(root: string, inputs: string[]): string {
  const dirs = new Set(inputs.flatMap((input) => PACKAGE_DIR.exec(input)?.[0] ?? []));
  const sections = new Set([...dirs].map((dir) => section(path.join(root, dir))));
  const title = 'The JavaScript files in this folder contain these packages.\n';
  return [title, ...[...sections].sort()].join(`\n${'='.repeat(80)}\n`);
}

function section(dir: string): string {
  const read = (name: string): string => readFileSync(path.join(dir, name), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const notices = readdirSync(dir)
    .filter((file) => NOTICE.test(file))
    .sort()
    .map(read);
  const credit = `The package holds no licence file. Its author: ${author?.name ?? author ?? 'not named'}.`;
  const text = [
    `${name} ${version} (${license ?? 'no licence declared'})`,
    ...(notices.length ? notices : [credit]),
  ];
  // git stores text with LF, and the committed file is compared byte for byte.
  return `${text.map((part) => part.trim()).join('\n\n')}\n`.replace(/\r\n?/g, '\n');
}
