import { execFileSync } from 'node:child_process';

const PACKAGES = { perf: 'linux-perf', uftrace: 'uftrace' };

/** Runs perf or uftrace, and gives its output. */
export function systemTool(program, args, options = {}) {
  try {
    return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    throw new Error(`This test needs ${program}: apt-get install ${PACKAGES[program]}`, { cause: error });
  }
}
