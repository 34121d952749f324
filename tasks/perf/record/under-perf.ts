// perf's exit code mixes its own failures with the command's, and when it fails, as on a full disk,
// it sends its child SIGTERM. So its child is a shell that ignores that, and notes what the command does:
//
//   profsym ─► perf ─► sh ─► command
//      └────── signals ─────────┘
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, ENDING_SIGNALS, isRunning, orUndefined, passSignals, UsageError } from '../../../base';

const KEEPER = `
trap : INT TERM HUP QUIT
profsym_notes=$1
shift
echo $$ > "$profsym_notes/keeper"
. "$profsym_notes/environment"
(read -r profsym_stat < /proc/self/stat; echo \${profsym_stat%% *} > "$profsym_notes/command"; exec "$@")
code=$?
echo $code > "$profsym_notes/code"
exit $code`;
/** perf sets these for its own use, and its child would inherit them. */
const SET_BY_PERF = ['PATH', 'PREFIX', 'PERF_BUILDID_DIR', 'DEBUGINFOD_URLS'];
const POLL_MS = 100;
const KILLED = 128 + 9;

export interface Outcome {
  /** The command's, as a shell gives it. Undefined if perf never started the command. */
  exitCode?: number;
  /** Whether perf ended on its own account, so that the capture may lack the end of the run. */
  perfFailed: boolean;
  /** Whether the user asked for an end, which the command may have taken in peace. */
  interrupted?: boolean;
}

/** Without this, a mistyped command would be a recording of the shell's complaint. */
export function requireProgram(program: string, env: NodeJS.ProcessEnv): void {
  const folders = program.includes('/') ? [''] : (env.PATH ?? '/usr/bin:/bin').split(':');
  if (!folders.some((folder) => existsSync(path.resolve(folder, program)))) {
    throw new UsageError(`Can't run ${program}: it does not exist. Check the command after "--".`);
  }
}

/** Runs `perf perfArgs -- command` on profsym's own streams. `notesDir` is private and empty. */
export async function runUnderPerf(
  perfArgs: string[],
  command: string[],
  notesDir: string,
  { env, signal }: Context,
): Promise<Outcome> {
  const noted = (name: string): number | undefined => {
    const text = orUndefined(() => readFileSync(path.join(notesDir, name), 'utf8'));
    return text ? Number(text) : undefined;
  };

  signal.throwIfAborted();
  writeFileSync(path.join(notesDir, 'environment'), restoringScript(env));
  const args = [...perfArgs, '--', ...shellFor(env), '-c', KEEPER, 'profsym', notesDir, ...command];
  const perf = spawn('perf', args, { stdio: 'inherit', env });
  let interrupted = false;
  const pass = (name: NodeJS.Signals): void => {
    interrupted ||= ENDING_SIGNALS.some((ending) => ending === name);
    const pid = noted('command');
    if (pid === undefined) perf.kill(name);
    else if (noted('code') === undefined && isRunning(pid)) process.kill(pid, name);
  };
  const stop = (): void => pass('SIGTERM');
  const giveSignalsBack = passSignals(pass);
  signal.addEventListener('abort', stop);
  try {
    await once(perf, 'exit');
    const keeper = noted('keeper');
    if (keeper === undefined) return { perfFailed: true };
    // The command outlives a perf that crashed.
    while (noted('code') === undefined && isRunning(keeper)) await sleep(POLL_MS);
    const exitCode = noted('code') ?? perf.exitCode ?? KILLED;
    // Ctrl-C reaches perf too, which then finishes the capture and ends by that signal.
    const wasStopped = ENDING_SIGNALS.some((name) => name === perf.signalCode);
    return {
      exitCode,
      perfFailed: !wasStopped && perf.exitCode !== exitCode,
      interrupted: interrupted || wasStopped,
    };
  } finally {
    signal.removeEventListener('abort', stop);
    giveSignalsBack();
  }
}

function restoringScript(env: NodeJS.ProcessEnv): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  return SET_BY_PERF.map((name) => {
    const value = env[name];
    return value === undefined ? `unset ${name}\n` : `export ${name}=${quoted(value)}\n`;
  }).join('');
}

/** Debian's sh starts faster than bash, so it adds fewer samples, but it drops variables such as `log.level`. */
function shellFor(env: NodeJS.ProcessEnv): string[] {
  const needsBash = Object.keys(env).some((name) => !/^[a-z_]\w*$/i.test(name));
  return needsBash && existsSync('/bin/bash') ? ['/bin/bash', '--posix'] : ['/bin/sh'];
}
