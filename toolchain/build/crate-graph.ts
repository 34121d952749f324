import path from 'node:path';
import type { Context } from '../../base';
import { readLicenseTexts } from './licenses';
import { cratePurl } from './lock-files';
import { cargo, type Crate, lockedCrates } from './registry';
import type { Component } from './spec';
import type { Workspace } from './workspace';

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
  { dir, patched }: Workspace,
  target: string,
  context: Context,
): Promise<{ tool: Component; dependencies: Component[]; folders: Record<string, string> }> {
  const args = ['metadata', '--locked', '--format-version=1', `--filter-platform=${target}`];
  const output = await cargo(
    [...args, '--manifest-path', path.join(dir, 'Cargo.toml')],
    { cwd: path.dirname(dir) },
    context,
  );
  const { packages, resolve } = JSON.parse(output) as Metadata;

  const used = new Set([resolve.root]);
  for (const id of used) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      // Kinds with a name are for tests and build scripts.
      if (dep_kinds.some(({ kind }) => kind === null)) used.add(pkg);
    }
  }

  const locked = await lockedCrates(dir);
  const folders: Record<string, string> = {};
  const components: Component[] = [];
  for (const id of used) {
    const { name, version, license, authors, manifest_path } = packages.find((crate) => crate.id === id)!;
    const folder = path.dirname(manifest_path);
    const isThis = (crate: Crate): boolean => crate.name === name && crate.version === version;
    const changed = patched.find(isThis);
    if (id !== resolve.root && !changed) folders[path.dirname(folder)] = '/cargo';
    components.push({
      name,
      version,
      purl: cratePurl({ name, version }),
      sha256: (changed ?? locked.find(isThis))?.sha256,
      patches: changed?.patches,
      license: license?.replace(/\s*\/\s*/g, ' OR '),
      authors,
      licenseTexts: await readLicenseTexts(folder),
    });
  }
  return { tool: components[0], dependencies: components.slice(1), folders };
}
