import { execFileSync } from 'node:child_process';
import { CLI, ROOT } from './cli';

/** Tests run the bundles and the pinned samply, so both are made ready once, here. */
export default function setUp() {
  const node = (...args) =>
    execFileSync(process.execPath, args, {
      cwd: ROOT,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  node('--import', 'tsx', 'scripts/bundle.ts');
  process.env.PROFSYM_SAMPLY ||= node(CLI, 'toolchain', 'fetch', 'samply').trim();
}
