import path from 'node:path';
import type { Host } from '../host';
import type { Component } from './job';
import { readLicenseTexts } from './licenses';
import { cargo, lockedChecksums } from './registry';

interface Package {
  id: string;
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  manifest_path: string;
}

interface Metadata {
  packages: Package[];
  resolve: {
    root: string;
    nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[];
  };
}

/** The crates that go into a program for `target`, and the folders that hold their sources. */
export async function readCrateGraph(
  dir: string,
  target: string,
  host: Host,
): Promise<{ tool: Component; dependencies: Component[]; folders: Record<string, string> }> {
  const args = ['metadata', '--locked', '--format-version=1', `--filter-platform=${target}`];
  const output = await cargo(
    [...args, '--manifest-path', path.join(dir, 'Cargo.toml')],
    { cwd: path.dirname(dir) },
    host,
  );
  const { packages, resolve } = JSON.parse(output) as Metadata;

  const used = new Set([resolve.root]);
  for (const id of used) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      // Kinds with a name are for tests and build scripts.
      if (dep_kinds.some(({ kind }) => kind === null)) used.add(pkg);
    }
  }

  const checksums = await lockedChecksums(dir);
  const folders: Record<string, string> = {};
  const components: Component[] = [];
  for (const id of used) {
    const { name, version, license, authors, manifest_path } = packages.find((crate) => crate.id === id)!;
    const folder = path.dirname(manifest_path);
    if (id !== resolve.root) folders[path.dirname(folder)] = '/cargo';
    components.push({
      name,
      version,
      purl: `pkg:cargo/${name}@${encodeURIComponent(version)}`,
      sha256: checksums.get(`${name}@${version}`),
      license: license?.replace(/\s*\/\s*/g, ' OR '),
      authors,
      licenseTexts: await readLicenseTexts(folder),
    });
  }
  return { tool: components[0], dependencies: components.slice(1), folders };
}
