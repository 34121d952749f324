// A loopback registry for the real cargo, with a tiny `samply` that depends on `words`, and that on `letters`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { pack } from '../../toolchain/archive/pack';
import { WASM_TARGET } from '../../toolchain/build/rust-target';
import { sha256 } from '../../toolchain/digest';
import { ROOT } from '../support/cli';
import { tempDir } from '../support/temp';
import { needs, serveFolder, user } from './support';

const CRATES_IO = 'registry+https://github.com/rust-lang/crates.io-index';
const registry = tempDir();
let url;

/** By `NAME VERSION`. */
export const checksums = {};

// The paths of the crates' files go into the program, as those of panics do.
export const wordsSource = (word) => `pub const WORD: &str = "${word}";

pub fn say() -> String { format!("{WORD} {} {}", file!(), letters::NUMBER) }
pub fn number() -> u32 { WORD.len() as u32 * 10 + letters::NUMBER }
`;
export const mainSource = (version) =>
  `fn main() { println!("samply ${version} {} {}", words::say(), file!()); }\n`;

export function lockFile(version, { words = '1.0.0' } = {}) {
  const locked = (name, at) => `source = "${CRATES_IO}"\nchecksum = "${checksums[`${name} ${at}`]}"\n`;
  return `version = 3

[[package]]\nname = "letters"\nversion = "1.0.0"\n${locked('letters', '1.0.0')}
[[package]]\nname = "samply"\nversion = "${version}"\ndependencies = [\n "words",\n]

[[package]]\nname = "words"\nversion = "${words}"\n${locked('words', words)}dependencies = [\n "letters",\n]
`;
}

async function publish(name, version, files, deps = []) {
  const manifest = `[package]\nname = "${name}"\nversion = "${version}"\nedition = "2021"\nlicense = "MIT/Apache-2.0"\n`;
  const all = {
    ...files,
    'Cargo.toml': `${manifest}[dependencies]\n${deps.map((dep) => `${dep} = "1"\n`).join('')}`,
  };
  const top = `${name}-${version}`;
  const dir = tempDir(
    Object.fromEntries(Object.entries(all).map(([file, text]) => [`${top}/${file}`, text])),
  );
  const crate = path.join(registry, `${top}.crate`);
  await pack(path.join(dir, top), crate);
  const cksum = (checksums[`${name} ${version}`] = sha256(readFileSync(crate)));
  const needed = deps.map((dep) => ({
    name: dep,
    req: '^1',
    features: [],
    optional: false,
    default_features: true,
  }));
  const index = path.join(registry, name.slice(0, 2), name.slice(2, 4), name);
  mkdirSync(path.dirname(index), { recursive: true });
  const line = JSON.stringify({ name, vers: version, deps: needed, cksum, features: {} });
  writeFileSync(index, `${line}\n`, { flag: 'a' });
}

export async function startRegistry() {
  needs('cargo', 'install Rust 1.88 or later with rustup');
  url = await serveFolder(registry);
  writeFileSync(path.join(registry, 'config.json'), JSON.stringify({ dl: `${url}/{crate}-{version}.crate` }));
  await publish('letters', '1.0.0', { 'src/lib.rs': 'pub const NUMBER: u32 = 1;' });
  await publish('letters', '1.1.0', { 'src/lib.rs': 'pub const NUMBER: u32 = 2;' });
  await publish('extra', '1.0.0', { 'src/lib.rs': '' });
  for (const [version, word] of Object.entries({ '1.0.0': 'locked', '1.1.0': 'latest' })) {
    await publish('words', version, { 'src/lib.rs': wordsSource(word), LICENSE: 'Words are free.' }, [
      'letters',
    ]);
  }
  for (const version of ['1.0.0', '1.1.0']) {
    const files = { 'src/main.rs': mainSource(version), 'Cargo.lock': lockFile(version) };
    await publish('samply', version, files, ['words']);
  }
}

/** Points cargo at that registry, with an empty cache. */
export function cargoEnv() {
  const config = `[source.crates-io]\nreplace-with = "test"\n[source.test]\nregistry = "sparse+${url}/"\n`;
  const CARGO_HOME = path.join(tempDir({ 'cargo home/config.toml': config }), 'cargo home');
  return { CARGO_HOME, PROFSYM_SAMPLY: '' };
}

/** The PATH of a Rust that can build WebAssembly: the usual one, or the one that `npm run test:tools` installs. */
export function wasmRustPath() {
  const sysroot = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
  const hasTarget = (dir) => existsSync(path.join(dir, 'lib/rustlib', WASM_TARGET));
  if (hasTarget(sysroot)) return process.env.PATH;
  const installed = path.join(ROOT, 'node_modules/.cache/rust');
  if (hasTarget(installed)) return path.join(installed, 'bin') + path.delimiter + process.env.PATH;
  throw new Error(
    `These tests need Rust for WebAssembly: \`rustup target add ${WASM_TARGET}\`, or \`npm run test:tools\`.`,
  );
}

export const samplyPin = (more = {}) => ({
  version: '1.0.0',
  source: { kind: 'crate', crate: 'samply', sha256: checksums['samply 1.0.0'], ...more },
  entry: 'samply',
});

/** A user of the tiny samply, with `patches` (path to text) beside their pins. */
export function rustUser({ patches, ...source } = {}) {
  const digests =
    patches && Object.fromEntries(Object.entries(patches).map(([file, text]) => [file, sha256(text)]));
  const env = cargoEnv();
  const me = user({ samply: samplyPin({ ...source, patches: digests }) }, { env });
  for (const [file, text] of Object.entries(patches ?? {})) {
    mkdirSync(path.dirname(path.join(me.dir, file)), { recursive: true });
    writeFileSync(path.join(me.dir, file), text);
  }
  return { ...me, ...env };
}

/** A patch, from each path to its text before and after. An absent text is an absent file. */
export function patchOf(changes) {
  const diffs = Object.entries(changes).map(([file, [before, after]]) => {
    const names = [before ? `a/${file}` : '/dev/null', after ? `b/${file}` : '/dev/null'];
    const options = { headerOptions: FILE_HEADERS_ONLY };
    const diff = createTwoFilesPatch(...names, before ?? '', after ?? '', undefined, undefined, options);
    return `diff --git a/${file} b/${file}\n${diff}`;
  });
  return `Say a better word.\n\n--- not a diff yet\n@@ nor this\n\n${diffs.join('')}`;
}

export const sayInstead = (from, to) => patchOf({ 'words/src/lib.rs': [wordsSource(from), wordsSource(to)] });
