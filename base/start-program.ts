import { type ChildProcess, type SpawnOptions, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Output, x } from 'tinyexec';

export interface StartedProgram {
  child: ChildProcess;
  /** Rejects if the program can't be started. */
  ended: Promise<Output>;
}

/** The program gets exactly `env`, or else ours. On Windows it may be a script, such as npm.cmd. */
export function startProgram(file: string, args: string[], options: SpawnOptions): StartedProgram {
  const nodeOptions = { ...options, env: options.env ?? process.env };
  const program = x(file, args, { nodeOptions, inheritEnv: false, nodePath: false });
  const child = program.process!;
  const ended = Promise.resolve(program).then((output) => {
    if (!isUnknownToCmd(file, child)) return output;
    throw Object.assign(new Error(`spawn ${file} ENOENT`), { code: 'ENOENT' });
  });
  return { child, ended };
}

/** On Windows, tinyexec hands a name that it can't find to cmd.exe as it is, and that exits with 1. */
const isUnknownToCmd = (file: string, { exitCode, spawnargs }: ChildProcess): boolean =>
  exitCode === 1 && spawnargs.at(-1)!.startsWith(`""${path.normalize(file)}"`) && !existsSync(file);

/** Ends a program with all that it started. Except on Windows, it must lead a process group. */
export function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
  } catch {
    // It has ended by itself.
  }
}
