import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { storeDir } from '../../toolchain/store/slot';
import { ROOT } from './cli';

/** Builds the bundles, and gives every test a new user's machine: an empty store, and no samply. */
export default function setUp() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts'], { cwd: ROOT, stdio: 'inherit' });
  const { env } = process;
  env.TEST_NATIVE_STORE = storeDir(env);
  env.PROFSYM_POISON_ARENA = '1';
  env.PROFSYM_HOME = mkdtempSync(path.join(tmpdir(), 'test-of-profsym-store-'));
  // No test may ask a distribution's server, or find what another test downloaded.
  delete env.DEBUGINFOD_URLS;
  env.PROFSYM_CACHE_MB = '0';
  // A test that imports a capture without the native tools then fails, and asks no other host.
  env.PROFSYM_SAMPLY = path.join(env.PROFSYM_HOME, 'list-this-test-as-NATIVE-in-jest.config.mjs');
}
