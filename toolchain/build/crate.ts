// The recipe for a Rust crate.
import { copyFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { ToolchainError } from '../error';
import { isFile } from '../files';
import type { Host } from '../host';
import type { Source } from '../pins/schema';
import { entryFile, HOST_PLATFORM, type Platform } from '../platform';
import { readCrateGraph } from './crate-graph';
import type { BuildJob, Provenance, ReleaseJob } from './job';
import { cargo, unpackCrate } from './registry';
import { releaseSettings, rustTarget, runtimeComponents } from './rust-target';
import { findRustc } from './rustc';

/** A plain build, with the user's own cargo settings. */
export async function installCrate(job: BuildJob, source: Source<'crate'>, host: Host): Promise<void> {
  const dir = await unpackCrate(source, job.pin.version, job.workDir, host);
  await cargoInstall(job, dir, { platform: HOST_PLATFORM, args: [] }, host);
}

export async function releaseCrate(
  job: ReleaseJob,
  source: Source<'crate'>,
  host: Host,
): Promise<Provenance> {
  const platform = job.platform as Platform;
  const target = rustTarget(platform);
  const dir = await unpackCrate(source, job.pin.version, job.workDir, host);
  const rustc = await findRustc(target, job.workDir, host);
  const graph = await readCrateGraph(dir, target, host);
  const folders = { ...rustc.folders, ...graph.folders, [job.workDir]: '/build' };
  const { flags, env } = releaseSettings(target, folders, host.env);
  const args = ['--target', target, '--target-dir', path.join(job.workDir, 'target')];
  await cargoInstall(job, dir, { platform, args, env }, host);
  return {
    source,
    inputs: { rustc: rustc.title, target, flags },
    tool: graph.tool,
    dependencies: [...graph.dependencies, ...runtimeComponents(target, rustc.version)],
  };
}

async function cargoInstall(
  { pin, workDir, toolDir }: BuildJob,
  dir: string,
  { platform, args, env }: { platform: string; args: string[]; env?: NodeJS.ProcessEnv },
  host: Host,
): Promise<void> {
  const root = path.join(workDir, 'installed');
  await cargo(['install', '--locked', '--path', dir, '--root', root, ...args], { cwd: workDir, env }, host);
  const entry = entryFile(pin.entry, platform);
  const program = path.join(root, 'bin', path.basename(entry));
  if (!(await isFile(program))) {
    throw new ToolchainError(`The crate has no program named ${pin.entry}. Check the pin's "entry".`);
  }
  await mkdir(path.dirname(path.join(toolDir, entry)), { recursive: true });
  await copyFile(program, path.join(toolDir, entry));
}
