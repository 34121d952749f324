import { type Context, errorCode, errorText, type ProgramOptions, runProgram } from '../../base';
import { ToolchainError } from '../error';

export interface StepOptions extends Pick<ProgramOptions, 'cwd' | 'shell' | 'timeoutMs'> {
  /** Added to the context's environment. */
  env?: NodeJS.ProcessEnv;
  /** What to say if the program is not installed. */
  ifMissing?: string;
}

const LINES_SHOWN = 20;
const PROGRESS_MS = 30_000;

/** Runs one step of a build, which may take minutes, and gives its stdout. A failure has its last lines. */
export async function runStep(command: string[], options: StepOptions, context: Context): Promise<string> {
  const [file, ...args] = command;
  const shown = command.join(' ');
  let tail = '';
  const progress = setInterval(() => {
    // The last line that reads as a step, not as a piece of a compiler's warning.
    const step = tail.match(/^ *[A-Z][a-z]+ .*/gm)?.at(-1) ?? shown;
    context.log.info(`  still working: ${step.trim().slice(0, 100)}`);
  }, PROGRESS_MS);
  const { code, signal, stdout, failure } = await runProgram(file, args, {
    ...options,
    env: { ...context.env, ...options.env },
    signal: context.signal,
    ownGroup: true,
    onOutput: (text) => (tail = (tail + text).slice(-8000)),
  })
    .catch((error: unknown) => {
      context.signal.throwIfAborted();
      const missing = errorCode(error) === 'ENOENT' && options.ifMissing;
      throw new ToolchainError(missing || `Can't start ${file}: ${errorText(error)}.`);
    })
    .finally(() => clearInterval(progress));
  if (!failure) return stdout;
  const lastLines = tail.trimEnd().split(/\r?\n/).slice(-LINES_SHOWN).join('\n');
  throw new ToolchainError(`\`${shown}\` failed (${code ?? signal}):\n${lastLines}`);
}
