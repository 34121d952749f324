// The build keeps V8's bytecode beside the large bundles, as Node does for its own modules. It serves only the Node that
// ran the build. Any other compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, wrap } from 'node:module';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

export const BYTECODE_SUFFIX = '.bytecode';

const STAMP_BYTES = 4;
/** The versions of its libraries tell a distribution's build from the official one. */
const THIS_NODE = JSON.stringify([process.versions, process.platform, process.arch]);

/** V8 itself checks only its version, its flags and the source's length, and crashes on damaged bytecode. */
function stampOf(source: Buffer, bytecode: Buffer): number {
  return crc32(bytecode, crc32(source, crc32(THIS_NODE)));
}

/** The content of a bundle's bytecode file. Stack traces show `name`. */
export function compile(source: string, name: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(wrap(source), { filename: name });
  setFlagsFromString('--lazy');
  const compiled = Buffer.concat([Buffer.alloc(STAMP_BYTES), script.createCachedData()]);
  compiled.writeUInt32LE(stampOf(Buffer.from(source), compiled.subarray(STAMP_BYTES)));
  return compiled;
}

/** Like `require`, for a CommonJS file. */
export function requireCompiled(file: string): unknown {
  const require = createRequire(file);
  const script = compiledScript(file);
  if (!script) return require(file);
  const module = { exports: {} };
  script.runInThisContext()(module.exports, require, module, file, path.dirname(file));
  return module.exports;
}

function compiledScript(file: string): Script | undefined {
  if (!existsSync(file + BYTECODE_SUFFIX)) return undefined;
  const [source, compiled] = [readFileSync(file), readFileSync(file + BYTECODE_SUFFIX)];
  const cachedData = compiled.subarray(STAMP_BYTES);
  if (cachedData.length === 0 || compiled.readUInt32LE() !== stampOf(source, cachedData)) return undefined;
  return new Script(wrap(source.toString()), { filename: file, cachedData });
}
