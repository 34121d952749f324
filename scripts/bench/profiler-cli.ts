// The peer: the Firefox Profiler's own loader, which asks a samply on loopback.
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runProgram } from '../../base';
import { extractZipEntry, listZip } from '../../tasks/archives/zip';
import { cleanEnvironment } from '../../tasks/samply/native/backend';
import { announcedUrl } from '../../tasks/samply/native/process';
import type { Measure } from './measure';

export interface Peer extends Disposable {
  /** Times only the loading, one profile after another: not the server's start, nor the unzipping. It writes no result. */
  load(profiles: string[]): Promise<Measure>;
}

export async function startPeer(samply: string, symbolsZip: string, scratch: string): Promise<Peer> {
  const program = process.env.PROFILER_CLI;
  if (!program) throw new Error('This case needs PROFILER_CLI, a command that starts profiler-cli.');
  const [symbols, stub] = ['peer-symbols', 'stub.json'].map((name) => path.join(scratch, name));
  for (const entry of (await listZip(symbolsZip)).filter(({ kind }) => kind === 'file')) {
    mkdirSync(path.dirname(path.join(symbols, entry.name)), { recursive: true });
    await extractZipEntry(entry, path.join(symbols, entry.name));
  }
  writeFileSync(stub, '{"libs":[]}');
  const flags = ['--no-open', '--address', '127.0.0.1', '--port', '31000+', '--breakpad-symbol-dir', symbols];
  const server = spawn(samply, ['load', stub, ...flags], { env: cleanEnvironment(scratch, process.env) });
  const url = await announcedUrl(server);

  const env = { ...process.env, PROFILER_CLI_SESSION_DIR: path.join(scratch, 'sessions') };
  const cli = (...args: string[]): ReturnType<typeof runProgram> => runProgram(program, args, { env });
  const topFunctions = (): ReturnType<typeof runProgram> =>
    cli('thread', 'samples', '--json', '--session', 'bench');

  async function timeLoading(profile: string): Promise<number> {
    const started = performance.now();
    try {
      let { failure } = await cli('load', profile, '--symbol-server', url, '--session', 'bench');
      // On a busy machine its daemon misses the start deadline, and loads the profile all the same.
      for (let attempt = 1; failure; attempt++) {
        if (attempt === 100) throw new Error(`profiler-cli ${failure}`);
        await sleep(100);
        ({ failure } = await topFunctions());
      }
      const seconds = (performance.now() - started) / 1000;
      // The corpus's profiles get a name like this only from its symbols.
      if (!/"nameWithLibrary": ?"libxul\.so!(?!0x)/.test((await topFunctions()).stdout)) {
        throw new Error(`profiler-cli did not symbolicate ${profile}.`);
      }
      return seconds;
    } finally {
      await cli('stop', 'bench');
    }
  }

  return {
    async load(profiles) {
      let seconds = 0;
      for (const profile of profiles) seconds += await timeLoading(profile);
      return { seconds, peakBytes: NaN };
    },
    [Symbol.dispose]: () => void server.kill(),
  };
}
