import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Context } from '../../base';
import { ToolchainError } from '../error';
import { runStep } from './run-step';
import { WASM_TARGET } from './rust-target';

interface Rustc {
  /** What `rustc --version` prints. */
  title: string;
  version: string;
  /** Its own folders of sources, each to the name that a program must know it by. */
  folders: Record<string, string>;
}

/** The compiler that cargo will use. It is refused now, not after minutes, if it can't build for `target`. */
export async function findRustc(target: string, cwd: string, context: Context): Promise<Rustc> {
  const ask = async (...args: string[]): Promise<string> =>
    (await runStep([context.env.RUSTC || 'rustc', ...args], { cwd }, context)).trim();
  const [about, sysroot] = await Promise.all([ask('-vV'), ask('--print', 'sysroot')]);
  const field = (name: string): string => new RegExp(`^${name}: (\\S+)`, 'm').exec(about)?.[1] ?? 'unknown';
  const version = field('release');
  if (!existsSync(path.join(sysroot, 'lib/rustlib', target))) {
    const add = `\`rustup target add ${target}\``;
    const cross = `Build on that platform, or run ${add} and give cargo a C compiler and a linker for it`;
    throw new ToolchainError(
      `Rust ${version} has no standard library for ${target}. ${target === WASM_TARGET ? `Run ${add}` : cross}.`,
    );
  }
  // Where rust-src is installed, panics in the standard library name that folder in place of this one.
  const folders = { [path.join(sysroot, 'lib', 'rustlib', 'src', 'rust')]: `/rustc/${field('commit-hash')}` };
  return { title: about.split(/\r?\n/)[0], version, folders };
}
