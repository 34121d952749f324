import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { serve } from '../support/loopback';
import { tempDir } from '../support/temp';

/** The call tree of the thread that the Firefox Profiler's own loader selects. */
export const callTreeOf = (profile) =>
  withProfilerCli(profile, async (ask) => (await ask('thread', 'samples-top-down')).regularCallTree);

/** Loads a profile. `work` gets a function that runs a command on it, and gives the JSON. */
export async function withProfilerCli(profile, work) {
  if (!process.env.PROFILER_CLI)
    throw new Error(
      'This check needs PROFILER_CLI, a command that starts profiler-cli. .ci/run installs one.',
    );
  const env = { ...process.env, PROFILER_CLI_SESSION_DIR: tempDir() };
  const cli = (...args) => promisify(execFile)(process.env.PROFILER_CLI, args, { env, maxBuffer: 2 ** 28 });
  const session = ['--session', 'check'];
  // It would ask Mozilla's server by default. This one knows nothing, so every name is from the profile.
  const symbolServer = await serve((_, response) => response.writeHead(404).end());
  try {
    await cli('load', profile, '--symbol-server', symbolServer, ...session).catch((error) => {
      // On a busy machine its daemon misses the start deadline, and loads the profile all the same.
      if (!error.stderr.includes('did not become ready')) throw error;
    });
    return await work(async (...args) => {
      for (let attempt = 1; ; attempt++) {
        try {
          return JSON.parse((await cli(...args, '--json', ...session)).stdout);
        } catch (error) {
          if (attempt === 30) throw error;
          await sleep(1000);
        }
      }
    });
  } finally {
    await cli('stop', 'check');
  }
}
