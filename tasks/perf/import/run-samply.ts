import path from 'node:path';
import { type Context, errorText, runProgram } from '../../../base';
import { cleanEnvironment } from '../../samply/native/backend';
import { CaptureError } from './capture-error';

/** Far more than an import needs, so one that takes longer hangs. */
const TIMEOUT_MS = { base: 120_000, perSample: 1 };

interface Run {
  samply: string;
  args: string[];
  cwd: string;
  title?: string;
  samples: number;
}

/** Gives the path of the profile, in `dir`. */
export async function runSamplyImport(
  { samply, args, cwd, title, samples }: Run,
  dir: string,
  { env, signal }: Context,
): Promise<string> {
  const output = path.join(dir, 'imported.json');
  const timeoutMs = TIMEOUT_MS.base + samples * TIMEOUT_MS.perSample;
  const options = { cwd, env: cleanEnvironment(dir, env), signal, timeoutMs, tempDir: dir };
  const { code, stderr, failure } = await runProgram(
    samply,
    ['import', ...args, ...(title ? [`--profile-name=${title}`] : []), '--save-only', '-o', output],
    options,
  ).catch((error: unknown) => ({ code: null, stderr: '', failure: `can't be run: ${errorText(error)}` }));
  if (!failure) return output;
  if (/Couldn't write JSON/.test(stderr)) throw new Error('samply could not write its profile');
  // samply exits with 1, or panics with 101, on what it can't parse.
  throw code === 1 || code === 101
    ? new CaptureError(
        'unreadable',
        `samply import ${failure}. See whether "perf report" reads it, or record again.`,
      )
    : new CaptureError(
        'server-failed',
        `samply import ${failure}. Check the machine's memory, and run again.`,
      );
}
