// We can't see what a user's commands link in, so the SBOM lists all that the revision's lock files allow.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Component } from './spec';
import { lockedCrates } from './registry';

export const npmComponent = (name: string, version: string, license?: string): Component => ({
  name,
  version,
  purl: `pkg:npm/${name.replace('@', '%40')}@${encodeURIComponent(version)}`,
  license,
  licenseTexts: [],
});

export const cratePurl = ({ name, version }: { name: string; version: string }): string =>
  `pkg:cargo/${name}@${encodeURIComponent(version)}`;

export async function readLockedDependencies(dir: string): Promise<Component[]> {
  const read = (name: string): Promise<string> => readFile(path.join(dir, name), 'utf8').catch(() => '');
  const crates = (await lockedCrates(dir)).map((crate) => ({
    ...crate,
    purl: cratePurl(crate),
    licenseTexts: [],
  }));
  return [...fromNpm(await read('package-lock.json')), ...fromYarn(await read('yarn.lock')), ...crates];
}

function fromNpm(lock: string): Component[] {
  const { packages = {} } = JSON.parse(lock || '{}') as {
    packages?: Record<string, { version?: string; license?: string }>;
  };
  return Object.entries(packages).flatMap(([folder, { version, license }]) => {
    const name = /.*node_modules\/(.+)/.exec(folder)?.[1];
    return name && version ? [npmComponent(name, version, license)] : [];
  });
}

function fromYarn(lock: string): Component[] {
  const entries = lock.matchAll(/^"?(@?[^@\s"]+)@.*:\r?\n\s+version:? "?([^"\s]+)/gm);
  return [...entries].map(([, name, version]) => npmComponent(name, version));
}
