// Rebuilds the committed module after a change to toolchain/patches/ or toolchain/shim/, and pins it.
// It needs Rust with the wasm32-unknown-unknown target: see docs/toolchain.md.
import { cp, readFile } from 'node:fs/promises';
import path from 'node:path';
import { removeAll, withWorkDir } from '../base';
import { buildArchive, type Pin, pinOf, readPins, ToolchainError, writePins } from '../toolchain';
import { unpack } from '../toolchain/archive/unpack';
import { listPackagePatches } from '../toolchain/check/wasm';
import { sha256 } from '../toolchain/digest';
import { withFreshDigests } from '../toolchain/pins/local-inputs';
import { packagedDir, sameRecipe, SAMPLY, SAMPLY_WASM } from '../toolchain/pins/samply';
import { ROOT } from './bundle/esbuild';

const SHIM = 'toolchain/shim';
const ENTRY = 'samply.wasm';

const pinPaths = { pinsFile: path.join(ROOT, 'pins.json'), packageRoot: ROOT };
const stop = new AbortController();
const context = { env: process.env, log: { info: console.error, warn: console.error }, signal: stop.signal };

/** The pin with this recipe. Archives of another recipe no longer belong to it. */
async function withRecipe(name: string, pin: Pin, version: string, source: Pin['source']): Promise<Pin> {
  const next = { ...pin, version, source: await withFreshDigests(source, pinPaths) };
  if (sameRecipe(pin, next) || !pin.archives) return next;
  context.log.warn(`The published archives of ${name} have another source, and are no longer pinned.`);
  return { ...next, archives: undefined };
}

async function main(): Promise<void> {
  const pins = await readPins(pinPaths.pinsFile);
  const samply = pinOf(pins, SAMPLY);
  const { version, source } = samply;
  if (source.kind !== 'crate') throw new ToolchainError(`The module needs a ${SAMPLY} that is a crate.`);

  const patches = Object.fromEntries((await listPackagePatches(pinPaths)).map((name) => [name, '']));
  const patched = { ...source, patches: Object.keys(patches).length > 0 ? patches : undefined };
  const shimmed = { ...patched, shim: { path: SHIM, sha256: '' } };
  const wasm = pins.tools[SAMPLY_WASM] ?? { version, source: shimmed, entry: ENTRY };
  pins.tools[SAMPLY] = await withRecipe(SAMPLY, samply, version, patched);
  pins.tools[SAMPLY_WASM] = await withRecipe(SAMPLY_WASM, wasm, version, shimmed);

  const dir = packagedDir(pinPaths);
  await withWorkDir(async (out) => {
    const top = await unpack(await buildArchive(SAMPLY_WASM, pins, { out, pinPaths }, context), out);
    await removeAll(dir);
    await cp(path.join(out, top), dir, { recursive: true });
  });
  const bytes = await readFile(path.join(dir, wasm.entry));
  pins.tools[SAMPLY_WASM].packaged = sha256(bytes);
  await writePins(pinPaths.pinsFile, pins);
  console.log(`Built ${dir} (${(bytes.length / 1e6).toFixed(1)} MB). Commit it with pins.json.`);
}

// cargo runs in a process group of its own, which Ctrl-C doesn't reach.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());

main().catch((error: unknown) => {
  console.error(error instanceof ToolchainError ? error.message : error);
  process.exitCode = 1;
});
