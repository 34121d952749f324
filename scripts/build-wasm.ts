// Rebuilds the committed module after a change to toolchain/patches/ or toolchain/shim/, and pins it.
// It needs Rust with the wasm32-unknown-unknown target: see docs/toolchain.md.
import { cp, readFile } from 'node:fs/promises';
import path from 'node:path';
import { buildArchive, pinOf, readPins, ToolchainError, writePins, type Pin } from '../toolchain';
import { unpack } from '../toolchain/archive/unpack';
import { sha256 } from '../toolchain/digest';
import { inTempDir, remove } from '../toolchain/files';
import { listPackagePatches } from '../toolchain/pins/check-module';
import { withFreshDigests } from '../toolchain/pins/local-inputs';
import { MODULE, packagedDir, sameRecipe, SAMPLY } from '../toolchain/pins/samply';
import { ROOT } from './bundle/esbuild';

const SHIM = 'toolchain/shim';
const ENTRY = 'samply.wasm';

const places = { pinsFile: path.join(ROOT, 'pins.json'), packageRoot: ROOT };
const stop = new AbortController();
const host = { env: process.env, log: { info: console.error, warn: console.error }, signal: stop.signal };

/** The pin with this recipe. Archives of another recipe no longer belong to it. */
async function withRecipe(name: string, pin: Pin, version: string, source: Pin['source']): Promise<Pin> {
  const next = { ...pin, version, source: await withFreshDigests(source, places) };
  if (sameRecipe(pin, next) || !pin.archives) return next;
  host.log.warn(`The published archives of ${name} have another source, and are no longer pinned.`);
  return { ...next, archives: undefined };
}

async function main(): Promise<void> {
  const pins = await readPins(places.pinsFile);
  const samply = pinOf(pins, SAMPLY);
  const { version, source } = samply;
  if (source.kind !== 'crate') throw new ToolchainError(`The module needs a ${SAMPLY} that is a crate.`);

  const patches = Object.fromEntries((await listPackagePatches(places)).map((name) => [name, '']));
  const patched = { ...source, patches: Object.keys(patches).length > 0 ? patches : undefined };
  const shimmed = { ...patched, shim: { path: SHIM, sha256: '' } };
  const module = pins.tools[MODULE] ?? { version, source: shimmed, entry: ENTRY };
  pins.tools[SAMPLY] = await withRecipe(SAMPLY, samply, version, patched);
  pins.tools[MODULE] = await withRecipe(MODULE, module, version, shimmed);

  const dir = packagedDir(places);
  await inTempDir(async (out) => {
    const top = await unpack(await buildArchive(MODULE, pins, { out, places }, host), out);
    await remove(dir);
    await cp(path.join(out, top), dir, { recursive: true });
  });
  const bytes = await readFile(path.join(dir, module.entry));
  pins.tools[MODULE].packaged = sha256(bytes);
  await writePins(places.pinsFile, pins);
  console.log(`Built ${dir} (${(bytes.length / 1e6).toFixed(1)} MB). Commit it with pins.json.`);
}

// cargo runs in a process group of its own, which Ctrl-C doesn't reach.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());

main().catch((error: unknown) => {
  console.error(error instanceof ToolchainError ? error.message : error);
  process.exitCode = 1;
});
