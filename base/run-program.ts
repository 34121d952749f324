import { killTree, startProgram } from './start-program';
import { recordChild } from './work-dir';

export interface ProgramOptions {
  /** Ends the program. `runProgram` then rejects with the signal's reason, once the program is gone. */
  signal?: AbortSignal;
  /** Its whole environment. Default: ours. */
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  input?: string | Uint8Array;
  timeoutMs?: number;
  /** The work folder, or one inside it. See `recordChild`. */
  tempDir?: string;
  shell?: boolean;
  /** Gives it a process group, so that what it starts is ended with it. Ctrl-C then doesn't reach it. */
  ownGroup?: boolean;
  /** Gets both of its streams as they come. */
  onOutput?: (text: string) => void;
}

export interface ProgramResult {
  /** Null if a signal ended the program. */
  code: number | null;
  signal?: NodeJS.Signals;
  stdout: string;
  stderr: string;
  /** Absent on success. Otherwise a clause such as "exited with code 1: " and the end of its stderr. */
  failure?: string;
}

/** Runs a helper program and captures its output. Rejects only if it can't be started, or on abort. */
export async function runProgram(
  file: string,
  args: string[],
  options: ProgramOptions = {},
): Promise<ProgramResult> {
  const { signal, env, cwd, input, timeoutMs, tempDir, shell, ownGroup, onOutput } = options;
  signal?.throwIfAborted();
  const detached = ownGroup && process.platform !== 'win32';
  const { child, ended } = startProgram(file, args, { env, cwd, shell, detached });
  if (tempDir) recordChild(tempDir, child);
  const pipes = [child.stdout, child.stderr];
  if (onOutput) pipes.forEach((pipe) => pipe?.setEncoding('utf8').on('data', onOutput));
  child.stdin?.end(input);

  let killed = false;
  const kill = (): void => {
    killed = true;
    if (ownGroup) killTree(child);
    child.kill('SIGKILL');
    // Its own children may hold the pipes open.
    pipes.forEach((pipe) => pipe?.destroy());
  };
  const timer = timeoutMs === undefined ? undefined : setTimeout(kill, timeoutMs);
  signal?.addEventListener('abort', kill);
  const { stdout, stderr } = await ended.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
  });
  signal?.throwIfAborted();

  const result = { code: child.exitCode, signal: child.signalCode ?? undefined, stdout, stderr };
  if (result.code === 0 && !killed) return result;
  const ending = killed
    ? `did not finish in ${timeoutMs! / 1000} s`
    : result.signal
      ? `was ended by ${result.signal}`
      : `exited with code ${result.code}`;
  return { ...result, failure: [ending, errorSummary(stderr)].filter(Boolean).join(': ') };
}

/** The last lines of a program's messages, or the line that heads a stack trace. */
export function errorSummary(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => !/^\s*$|^\s+at |^Node\.js v/.test(line));
  const thrown = lines.findLast((line) => /^(\w+Error|Error|FATAL ERROR)\b.*: ./.test(line));
  return (thrown ? [thrown] : lines.slice(-3))
    .map((line) => line.trim().slice(0, 300))
    .join(' ')
    .replace(/\.$/, '');
}
