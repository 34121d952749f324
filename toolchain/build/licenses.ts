import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Component } from './spec';

const RULE = `\n${'='.repeat(79)}\n`;

/** The licence files at the top of a package. */
export async function readLicenseTexts(dir: string): Promise<string[]> {
  const names = (await readdir(dir, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && /^((un)?licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => entry.name);
  const texts = await Promise.all(names.sort().map((name) => readFile(path.join(dir, name), 'utf8')));
  return texts.map((text) => text.replaceAll('\r\n', '\n').trim());
}

/** A list of the components with their terms, then each distinct text once, with those that it covers. */
export function licenseNotice(components: Component[]): string {
  const covered = new Map<string, string[]>();
  const lines = components.map(({ name, version, license, authors, licenseTexts, patches }) => {
    const title = `${name} ${version}`;
    for (const text of licenseTexts) covered.set(text, [...(covered.get(text) ?? []), title]);
    const by = authors?.length ? `, by ${authors.join(', ')}` : '';
    const terms = license ?? (licenseTexts.length > 0 ? 'see below' : 'no licence is declared');
    return `${title}${by}: ${terms}${patches ? ` (patched by ${patches.join(', ')})` : ''}`;
  });
  const head =
    'This archive holds the following. Where a package ships no licence text, the standard text of the\n' +
    'licence that it declares applies: see https://spdx.org/licenses/.\n\n';
  const texts = [...covered].map(([text, titles]) => `For ${titles.join(', ')}:\n\n${text}\n`);
  return [`${head}${lines.join('\n')}\n`, ...texts].join(RULE);
}
