// The recipes for a Rust crate: its own program, or a WebAssembly module from a shim around its libraries.
import { cp, readdir } from 'node:fs/promises';
import path from 'node:path';
import { type Context, isFile } from '../../base';
import { ToolchainError } from '../error';
import type { Source } from '../pins/schema';
import { entryFile, HOST_PLATFORM, type Platform } from '../platform';
import { readCrateGraph } from './crate-graph';
import { cargo } from './registry';
import { releaseSettings, runtimeComponents, rustTarget, WASM_TARGET } from './rust-target';
import { findRustc } from './rustc';
import type { BuildSpec, Provenance, ReleaseSpec } from './spec';
import { prepareWorkspace } from './workspace';

interface Invocation {
  dir: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

/** A plain build, with the user's own cargo settings. */
export async function installCrate(
  spec: BuildSpec,
  source: Source<'crate'>,
  context: Context,
): Promise<void> {
  const { dir } = await prepareWorkspace(spec, source, context);
  await buildProgram({ ...spec, platform: HOST_PLATFORM }, { dir, args: [] }, context);
}

export async function releaseCrate(
  spec: ReleaseSpec,
  source: Source<'crate'>,
  context: Context,
): Promise<Provenance> {
  const target = source.shim ? WASM_TARGET : rustTarget(spec.platform as Platform);
  const workspace = await prepareWorkspace(spec, source, context);
  const rustc = await findRustc(target, spec.workDir, context);
  const graph = await readCrateGraph(workspace, target, context);
  const folders = { ...rustc.folders, ...graph.folders, [spec.workDir]: '/build' };
  const { flags, env } = releaseSettings(target, folders, context.env);
  const args = ['--target', target, '--target-dir', path.join(spec.workDir, 'target')];
  await (source.shim ? buildWasm : buildProgram)(spec, { dir: workspace.dir, args, env }, context);
  return {
    source,
    inputs: { rustc: rustc.title, target, flags },
    // A shim is in no registry.
    tool: source.shim ? { ...graph.tool, version: spec.pin.version, purl: undefined } : graph.tool,
    dependencies: [...graph.dependencies, ...runtimeComponents(target, rustc.version)],
  };
}

async function buildProgram(
  spec: BuildSpec & { platform: string },
  { dir, args, env }: Invocation,
  context: Context,
): Promise<void> {
  const { pin, workDir } = spec;
  const root = path.join(workDir, 'installed');
  await cargo(
    ['install', '--locked', '--path', dir, '--root', root, ...args],
    { cwd: workDir, env },
    context,
  );
  const entry = entryFile(pin.entry, spec.platform);
  const program = path.join(root, 'bin', path.basename(entry));
  if (!isFile(program)) {
    throw new ToolchainError(`The crate has no program named ${pin.entry}. Check the pin's "entry".`);
  }
  await cp(program, path.join(spec.toolDir, entry));
}

async function buildWasm(spec: BuildSpec, { dir, args, env }: Invocation, context: Context): Promise<void> {
  const manifest = ['--manifest-path', path.join(dir, 'Cargo.toml')];
  await cargo(
    ['build', '--release', '--locked', '--lib', ...manifest, ...args],
    { cwd: spec.workDir, env },
    context,
  );
  const out = path.join(spec.workDir, 'target', WASM_TARGET, 'release');
  const wasm = (await readdir(out)).find((name) => name.endsWith('.wasm'));
  if (!wasm) {
    throw new ToolchainError(`The shim of ${spec.name} makes no module. Give it crate-type = ["cdylib"].`);
  }
  await cp(path.join(out, wasm), path.join(spec.toolDir, spec.pin.entry));
}
