import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { runCommand } from '../command';
import { FailedCheck, ToolchainError } from '../error';
import { isFile, makeExecutable } from '../files';
import type { Host } from '../host';
import { ANY, entryFile, HOST_PLATFORM, isModule } from '../platform';
import { binaryPlatform, isStaticElf } from './binary-format';
import type { ReleaseJob } from './job';

// Node has it, but TypeScript declares it only for browsers.
declare const WebAssembly: { validate(bytes: Uint8Array): boolean };

const SMOKE_TEST_MS = 120_000;

/** Checks a built program's format and architecture, and runs it if this machine can. */
export async function checkProgram(
  job: ReleaseJob,
  { runWith, from }: { runWith?: string; from?: string },
  host: Host,
): Promise<void> {
  const { pin, platform } = job;
  const entry = entryFile(pin.entry, platform);
  const file = path.join(job.toolDir, entry);
  const refuse = (why: string): FailedCheck =>
    new FailedCheck(`No archive was made, because ${from ?? entry} ${why}`);
  if (!(await isFile(file))) throw refuse('was not built. Check the pin\'s "entry" and "files".');

  if (isModule(entry)) {
    if (!WebAssembly.validate(await readFile(file)))
      throw refuse('is no valid WebAssembly. Check its source.');
    return host.log.info(`${entry} is valid WebAssembly.`);
  }
  let command;
  if (platform === ANY) {
    command = [process.execPath, ...(pin.smokeTest ? [file, ...pin.smokeTest] : ['--check', file])];
  } else {
    const bytes = await readFile(file);
    const found = binaryPlatform(bytes);
    if (found !== platform) {
      const next = from ? 'Check --from and --platform' : "Check the compiler's target";
      throw refuse(`is ${found ? `a program for ${found}, not` : 'no program'} for ${platform}. ${next}.`);
    }
    const isLinux = platform.startsWith('linux');
    const isStatic = isLinux && isStaticElf(bytes);
    if (isLinux && !isStatic) {
      const risk = "needs the system's libraries, so it may not run on older distributions.";
      if (pin.source.kind === 'crate' && !from) throw refuse(`${risk} Install glibc's static libraries.`);
      host.log.warn(`${entry} ${risk}`);
    }
    host.log.info(`${entry} is a ${isStatic ? 'static ' : ''}program for ${platform}.`);
    if (platform !== HOST_PLATFORM && !runWith) {
      return host.log.warn(
        `${entry} was not smoke-tested, because this machine is ${HOST_PLATFORM}. See --run-with.`,
      );
    }
    await makeExecutable(file);
    command = [...(runWith ? [runWith] : []), file, ...(pin.smokeTest ?? ['--version'])];
  }

  const output = await runCommand(command, { cwd: job.workDir, timeoutMs: SMOKE_TEST_MS }, host).catch(
    (error: unknown) => {
      throw error instanceof ToolchainError ? refuse(`fails its smoke test. ${error.message}`) : error;
    },
  );
  const version = /\d+\.\d+\.\d+\S*/.exec(output)?.[0];
  if (from && !pin.smokeTest && version !== pin.version) {
    throw refuse(
      `gives its version as ${version ?? 'nothing'}, and ${pin.version} is pinned. Give that one, or bump the pin first.`,
    );
  }
  host.log.info(
    `${entry} passed its smoke test${output.trim() ? `: ${output.trim().split(/\r?\n/)[0]}` : '.'}`,
  );
}
