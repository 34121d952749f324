// The recipes for a Rust crate: its own program, or a WebAssembly module from a shim around its libraries.
import { copyFile, mkdir, readdir } from 'node:fs/promises';
import path from 'node:path';
import { ToolchainError } from '../error';
import { isFile } from '../files';
import type { Host } from '../host';
import type { Source } from '../pins/schema';
import { entryFile, HOST_PLATFORM, type Platform } from '../platform';
import { readCrateGraph } from './crate-graph';
import type { BuildJob, Provenance, ReleaseJob } from './job';
import { cargo } from './registry';
import { releaseSettings, rustTarget, runtimeComponents, WASM_TARGET } from './rust-target';
import { findRustc } from './rustc';
import { prepareWorkspace } from './workspace';

interface Invocation {
  dir: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

/** A plain build, with the user's own cargo settings. */
export async function installCrate(job: BuildJob, source: Source<'crate'>, host: Host): Promise<void> {
  const { dir } = await prepareWorkspace(job, source, host);
  await buildProgram({ ...job, platform: HOST_PLATFORM }, { dir, args: [] }, host);
}

export async function releaseCrate(
  job: ReleaseJob,
  source: Source<'crate'>,
  host: Host,
): Promise<Provenance> {
  const target = source.shim ? WASM_TARGET : rustTarget(job.platform as Platform);
  const workspace = await prepareWorkspace(job, source, host);
  const rustc = await findRustc(target, job.workDir, host);
  const graph = await readCrateGraph(workspace, target, host);
  const folders = { ...rustc.folders, ...graph.folders, [job.workDir]: '/build' };
  const { flags, env } = releaseSettings(target, folders, host.env);
  const args = ['--target', target, '--target-dir', path.join(job.workDir, 'target')];
  await (source.shim ? buildModule : buildProgram)(job, { dir: workspace.dir, args, env }, host);
  return {
    source,
    inputs: { rustc: rustc.title, target, flags },
    // A shim is in no registry.
    tool: source.shim ? { ...graph.tool, version: job.pin.version, purl: undefined } : graph.tool,
    dependencies: [...graph.dependencies, ...runtimeComponents(target, rustc.version)],
  };
}

async function buildProgram(
  job: BuildJob & { platform: string },
  { dir, args, env }: Invocation,
  host: Host,
): Promise<void> {
  const { pin, workDir } = job;
  const root = path.join(workDir, 'installed');
  await cargo(['install', '--locked', '--path', dir, '--root', root, ...args], { cwd: workDir, env }, host);
  const entry = entryFile(pin.entry, job.platform);
  const program = path.join(root, 'bin', path.basename(entry));
  if (!(await isFile(program))) {
    throw new ToolchainError(`The crate has no program named ${pin.entry}. Check the pin's "entry".`);
  }
  await keep(program, path.join(job.toolDir, entry));
}

async function buildModule(job: BuildJob, { dir, args, env }: Invocation, host: Host): Promise<void> {
  const manifest = ['--manifest-path', path.join(dir, 'Cargo.toml')];
  await cargo(
    ['build', '--release', '--locked', '--lib', ...manifest, ...args],
    { cwd: job.workDir, env },
    host,
  );
  const out = path.join(job.workDir, 'target', WASM_TARGET, 'release');
  const module = (await readdir(out)).find((name) => name.endsWith('.wasm'));
  if (!module) {
    throw new ToolchainError(`The shim of ${job.name} makes no module. Give it crate-type = ["cdylib"].`);
  }
  await keep(path.join(out, module), path.join(job.toolDir, job.pin.entry));
}

async function keep(built: string, file: string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await copyFile(built, file);
}
