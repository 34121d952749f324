import { spawn, type ChildProcess } from 'node:child_process';
import { codeOf, messageOf, ToolchainError } from './error';
import type { Host } from './host';

export interface CommandOptions {
  cwd?: string;
  /** Added to the host's environment. */
  env?: NodeJS.ProcessEnv;
  shell?: boolean;
  timeoutMs?: number;
  /** What to say if the program is not installed. */
  ifMissing?: string;
}

const WINDOWS = process.platform === 'win32';
const LINES_SHOWN = 20;
const REMINDER_MS = 30_000;

/** Runs a command to its end, and gives its stdout. A failure carries the last lines that it printed. */
export async function runCommand(command: string[], options: CommandOptions, host: Host): Promise<string> {
  host.signal.throwIfAborted();
  const shown = command.join(' ');
  const child = spawn(command[0], command.slice(1), {
    cwd: options.cwd,
    env: { ...host.env, ...options.env },
    shell: options.shell,
    stdio: ['ignore', 'pipe', 'pipe'],
    // In a group of its own, so that the compilers that it starts can be ended with it.
    detached: !WINDOWS,
    windowsHide: true,
  });
  let stdout = '';
  let tail = '';
  const keep = (text: string): string => (tail = (tail + text).slice(-8000));
  child.stdout.setEncoding('utf8').on('data', (text: string) => keep(text) && (stdout += text));
  child.stderr.setEncoding('utf8').on('data', keep);

  const end = (): void => endWithChildren(child);
  const deadline = options.timeoutMs ? setTimeout(end, options.timeoutMs) : undefined;
  // The last line that reads as a step, not as a piece of a compiler's warning.
  const step = (): string => tail.match(/^ *[A-Z][a-z]+ .*/gm)?.at(-1) ?? shown;
  const remind = (): void => host.log.info(`  still working: ${step().trim().slice(0, 100)}`);
  const reminder = setInterval(remind, REMINDER_MS);
  host.signal.addEventListener('abort', end);
  try {
    const outcome = await new Promise<number | string | null>((resolve, reject) => {
      child.on('close', (code, signal) => resolve(code ?? signal));
      child.on('error', (error) => {
        const missing = codeOf(error) === 'ENOENT' && options.ifMissing;
        reject(new ToolchainError(missing || `Can't start ${command[0]}: ${messageOf(error)}.`));
      });
    });
    host.signal.throwIfAborted();
    if (outcome === 0) return stdout;
    const lastLines = tail.trimEnd().split(/\r?\n/).slice(-LINES_SHOWN).join('\n');
    throw new ToolchainError(`\`${shown}\` failed (${outcome}):\n${lastLines}`);
  } finally {
    clearTimeout(deadline);
    clearInterval(reminder);
    host.signal.removeEventListener('abort', end);
  }
}

function endWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (WINDOWS)
      spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () => {});
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
