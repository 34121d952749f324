// Crates come through cargo, so that the user's own registry settings, mirrors and proxies apply.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { type Context, digestFile, isFile, withWorkDir } from '../../base';
import { unpack } from '../archive/unpack';
import { FailedCheck, insteadOfBuilding, ToolchainError } from '../error';
import { runStep, type StepOptions } from './run-step';
import type { BuildSpec } from './spec';

/** A version in the registry, with its checksum. */
export interface Crate {
  name: string;
  version: string;
  sha256: string;
}

const INSTALL_RUST = 'Install Rust 1.88 or later (https://rustup.rs)';

export const cargo = (args: string[], options: StepOptions, context: Context): Promise<string> =>
  runStep(
    ['cargo', ...args],
    { ifMissing: `cargo is not on the PATH. ${INSTALL_RUST}.`, ...options },
    context,
  );

/** Unpacks the crate below `workDir` from the very bytes whose checksum is pinned, and gives its folder. */
export async function unpackCrate(
  { name: crate, version, sha256 }: Crate,
  { name, pin, workDir, instead = insteadOfBuilding(name) }: Omit<BuildSpec, 'toolDir'>,
  context: Context,
): Promise<string> {
  const ifMissing = `${name} ${pin.version} must be built from source, but cargo is not on the PATH. ${INSTALL_RUST}, or ${instead}.`;
  // This downloads the one crate into cargo's cache, and runs none of it.
  await cargo(
    ['info', '--registry', 'crates-io', `${crate}@${version}`],
    { cwd: workDir, ifMissing },
    context,
  );

  const cache = path.resolve(context.env.CARGO_HOME || path.join(homedir(), '.cargo'), 'registry/cache');
  const others = [];
  for (const registry of await readdir(cache).catch(() => [])) {
    const file = path.join(cache, registry, `${crate}-${version}.crate`);
    if (!isFile(file)) continue;
    const found = await digestFile(file);
    if (found === sha256) return path.join(workDir, await unpack(file, workDir));
    others.push(`  received SHA-256 ${found} (${file})\n`);
  }
  if (others.length === 0) {
    throw new ToolchainError(
      `cargo left no ${crate}-${version}.crate in ${cache}, so its checksum can't be checked. ` +
        'Point cargo at a registry, not at a folder of vendored sources.',
    );
  }
  throw new FailedCheck(
    `Checksum mismatch: the crate ${crate} ${version} is not the pinned one, so nothing was built.\n` +
      `  expected SHA-256 ${sha256}\n${others.join('')}` +
      'If that file is damaged, delete it. To change the version, use `profsym pins bump`.',
  );
}

/** The checksum that the registry's index gives. cargo writes it into the lock file of a project that needs it. */
export function registryChecksum(crate: string, version: string, context: Context): Promise<string> {
  return withWorkDir(async (dir) => {
    const project = '[package]\nname = "profsym-pin"\nversion = "0.0.0"\nedition = "2021"\n[workspace]\n';
    await mkdir(path.join(dir, 'src'));
    await writeFile(path.join(dir, 'src/lib.rs'), '');
    await writeFile(path.join(dir, 'Cargo.toml'), `${project}[dependencies]\n${crate} = "=${version}"\n`);
    await cargo(['generate-lockfile', '--quiet'], { cwd: dir }, context).catch((error: unknown) => {
      if (!(error instanceof ToolchainError)) throw error;
      throw new ToolchainError(`Can't get ${crate} ${version} from the registry. ${error.message}`);
    });
    const checksum = (await lockedCrates(dir)).find(
      (one) => one.name === crate && one.version === version,
    )?.sha256;
    if (!checksum) throw new ToolchainError(`The registry gives no checksum for ${crate} ${version}.`);
    return checksum;
  });
}

/** The registry's crates in a project's Cargo.lock, if it has one. */
export async function lockedCrates(dir: string): Promise<Crate[]> {
  const lock = await readFile(path.join(dir, 'Cargo.lock'), 'utf8').catch(() => '');
  const packages = lock.matchAll(/^name = "(.+)"\s+version = "(.+)"\s+source = .+\s+checksum = "(.+)"/gm);
  return [...packages].map(([, name, version, sha256]) => ({ name, version, sha256 }));
}
