// Runs before each test file that needs the native samply. The first time, cargo builds that into the user's store.
import { execFileSync } from 'node:child_process';
import { CLI, testEnv } from './cli';

process.env.PROFSYM_SAMPLY = execFileSync(
  process.execPath,
  [CLI, 'toolchain', 'fetch', 'samply', '--patched'],
  {
    env: testEnv({ PROFSYM_HOME: process.env.TEST_NATIVE_STORE }),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  },
).trim();
process.env.TEST_BACKEND = 'native';
