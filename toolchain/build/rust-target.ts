// How rustc is set up for a program that runs on other machines, and is the same wherever it is built.
import { glibcVersion, type Platform } from '../platform';
import type { Component } from './spec';

export const WASM_TARGET = 'wasm32-unknown-unknown';

export function rustTarget(platform: Platform): string {
  return {
    'linux-x64': 'x86_64-unknown-linux-gnu',
    'linux-arm64': 'aarch64-unknown-linux-gnu',
    'darwin-x64': 'x86_64-apple-darwin',
    'darwin-arm64': 'aarch64-apple-darwin',
    // Microsoft's linker and libraries exist only on Windows.
    'win32-x64': process.platform === 'win32' ? 'x86_64-pc-windows-msvc' : 'x86_64-pc-windows-gnu',
  }[platform];
}

const STATIC = '-Ctarget-feature=+crt-static';
const FLAGS: Record<string, string[]> = {
  'x86_64-unknown-linux-gnu': [STATIC],
  'aarch64-unknown-linux-gnu': [STATIC],
  'x86_64-pc-windows-msvc': [STATIC, '-Clink-arg=/Brepro', '-Clink-arg=/DEBUG:NONE'],
  'x86_64-pc-windows-gnu': ['-Clink-arg=-Wl,--no-insert-timestamp'],
};

/** `folders` maps each folder of sources to the name that the program will know it by. */
export function releaseSettings(
  target: string,
  folders: Record<string, string>,
  inherited: NodeJS.ProcessEnv,
): { flags: string[]; env: NodeJS.ProcessEnv } {
  const flags = ['-Cstrip=symbols', ...(FLAGS[target] ?? [])];
  const renames = Object.entries(folders).map(([from, to]) => `${from}=${to}`);
  const cFlags = target.endsWith('msvc') ? ['/Brepro'] : renames.map((pair) => `"-ffile-prefix-map=${pair}"`);
  const profileOverrides = Object.keys(inherited).filter((name) => name.startsWith('CARGO_PROFILE_'));
  const env = {
    ...Object.fromEntries(profileOverrides.map((name) => [name, undefined])),
    // This outranks RUSTFLAGS and cargo's own settings, and allows spaces.
    CARGO_ENCODED_RUSTFLAGS: [...flags, ...renames.map((pair) => `--remap-path-prefix=${pair}`)].join('\x1f'),
    CARGO_INCREMENTAL: '0',
    CFLAGS: cFlags.join(' '),
    CXXFLAGS: cFlags.join(' '),
    CC_SHELL_ESCAPED_FLAGS: '1',
    SOURCE_DATE_EPOCH: '0',
    ZERO_AR_DATE: '1',
    MACOSX_DEPLOYMENT_TARGET: '11.0',
  };
  return { flags, env };
}

/** What is linked in without being a crate. */
export function runtimeComponents(target: string, rustVersion: string): Component[] {
  const std = { name: 'rust-std', version: rustVersion, license: 'MIT OR Apache-2.0', licenseTexts: [] };
  if (!target.includes('linux')) return [std];
  const version = glibcVersion() ?? 'unknown';
  return [std, { name: 'glibc', version, license: 'LGPL-2.1-or-later', licenseTexts: [] }];
}
