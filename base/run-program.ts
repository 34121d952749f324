import { spawn } from 'node:child_process';
import { recordChild } from './work-dir';

export interface ProgramOptions {
  /** Ends the tool. `runProgram` then rejects with the signal's reason, once the tool is gone. */
  signal?: AbortSignal;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  input?: string | Uint8Array;
  timeoutMs?: number;
  /** The work folder, or one inside it. See `recordChild`. */
  tempDir?: string;
}

export interface ProgramResult {
  /** Null if a signal ended the tool. */
  code: number | null;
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
  const { signal, env, cwd, input, timeoutMs, tempDir } = options;
  signal?.throwIfAborted();
  const child = spawn(file, args, { env, cwd, windowsHide: true });
  if (tempDir) recordChild(tempDir, child);
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  child.stdout.on('data', (chunk: Buffer) => output.stdout.push(chunk));
  child.stderr.on('data', (chunk: Buffer) => output.stderr.push(chunk));
  // A tool may end without reading its input; its exit code tells more than EPIPE.
  child.stdin.on('error', () => {}).end(input);

  let killed = false;
  const kill = (): void => {
    killed = true;
    child.kill('SIGKILL');
    // Its own children may hold the pipes open.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timer = timeoutMs === undefined ? undefined : setTimeout(kill, timeoutMs);
  signal?.addEventListener('abort', kill);
  try {
    await new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
  }
  signal?.throwIfAborted();

  const code = child.exitCode;
  const [stdout, stderr] = [output.stdout, output.stderr].map((chunks) => Buffer.concat(chunks).toString());
  if (code === 0 && !killed) return { code, stdout, stderr };
  const ending = killed
    ? `did not finish in ${timeoutMs! / 1000} s`
    : code === null
      ? `was ended by ${child.signalCode}`
      : `exited with code ${code}`;
  return { code, stdout, stderr, failure: [ending, lastWords(stderr)].filter(Boolean).join(': ') };
}

/** The last lines of a tool's messages, or the line that heads a stack trace. */
function lastWords(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => !/^\s*$|^\s+at |^Node\.js v/.test(line));
  const thrown = lines.findLast((line) => /^(\w+Error|Error|FATAL ERROR)\b.*: ./.test(line));
  return (thrown ? [thrown] : lines.slice(-3))
    .map((line) => line.trim().slice(0, 300))
    .join(' ')
    .replace(/\.$/, '');
}
