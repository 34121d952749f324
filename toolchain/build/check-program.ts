import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, isFile } from '../../base';
import { binaryPlatform, isStaticElf } from '../binary-format';
import { FailedCheck, ToolchainError } from '../error';
import { makeExecutable } from '../executable';
import { ANY, entryFile, HOST_PLATFORM, isWasm } from '../platform';
import { runStep } from './run-step';
import type { ReleaseSpec } from './spec';

// Node has it, but TypeScript declares it only for browsers.
declare const WebAssembly: { validate(bytes: Uint8Array): boolean };

const SMOKE_TEST_MS = 120_000;

/** Checks a built program's format and architecture, and runs it if this machine can. */
export async function checkProgram(
  spec: ReleaseSpec,
  { runWith, from }: { runWith?: string; from?: string },
  context: Context,
): Promise<void> {
  const { pin, platform } = spec;
  const entry = entryFile(pin.entry, platform);
  const file = path.join(spec.toolDir, entry);
  const refuse = (why: string): FailedCheck =>
    new FailedCheck(`No archive was made, because ${from ?? entry} ${why}`);
  if (!isFile(file)) throw refuse('was not built. Check the pin\'s "entry" and "files".');

  if (isWasm(entry)) {
    if (!WebAssembly.validate(await readFile(file)))
      throw refuse('is no valid WebAssembly. Check its source.');
    return context.log.info(`${entry} is valid WebAssembly.`);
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
      context.log.warn(`${entry} ${risk}`);
    }
    context.log.info(`${entry} is a ${isStatic ? 'static ' : ''}program for ${platform}.`);
    if (platform !== HOST_PLATFORM && !runWith) {
      return context.log.warn(
        `${entry} was not smoke-tested, because this machine is ${HOST_PLATFORM}. See --run-with.`,
      );
    }
    await makeExecutable(file);
    command = [...(runWith ? [runWith] : []), file, ...(pin.smokeTest ?? ['--version'])];
  }

  const output = await runStep(command, { cwd: spec.workDir, timeoutMs: SMOKE_TEST_MS }, context).catch(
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
  context.log.info(
    `${entry} passed its smoke test${output.trim() ? `: ${output.trim().split(/\r?\n/)[0]}` : '.'}`,
  );
}
