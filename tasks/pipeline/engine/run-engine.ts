import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, discard, readHead, runProgram } from '../../../base';
import { isGzip } from '../../../symbolicator';
import { memoryForJob, unpackedSize } from '../../workers/capacity';

/** The Profiler's tools need about ten times the profile's size, and Firefox's CI gives them this heap. */
const MEMORY_FACTOR = 10;
const HEAP_MIB = 8192;
const TIMEOUT_MS = 30 * 60_000;

export interface EngineRun {
  engine: string;
  input: string;
  /** In a folder of its own, inside the work folder. */
  output: string;
  serverUrl: string;
}

export function memoryForEngine(input: string): number {
  const unpacked = unpackedSize(statSync(input).size, isGzip(readHead(input, 2)));
  return memoryForJob(0) + MEMORY_FACTOR * unpacked;
}

/** Gives undefined if the engine claims success and wrote a file; otherwise what went wrong, as a clause. */
export async function runEngine(
  { engine, input, output, serverUrl }: EngineRun,
  context: Context,
): Promise<string | undefined> {
  const profilerEdit = ['-i', input, '-o', output, '--symbolicate-with-server', serverUrl];
  const symbolicatorCli = ['--input', input, '--output', output, '--server', serverUrl];
  // The script's text tells which flags it takes, unless it only loads another: so the others are tried too.
  const takesNewFlags = (await readFile(engine)).includes('symbolicate-with-server');
  let firstFailure: string | undefined;
  for (const flags of takesNewFlags ? [profilerEdit] : [symbolicatorCli, profilerEdit]) {
    await discard(output);
    const { failure } = await runProgram(
      process.execPath,
      [`--max-old-space-size=${HEAP_MIB}`, engine, ...flags],
      {
        env: context.env,
        signal: context.signal,
        timeoutMs: TIMEOUT_MS,
        tempDir: path.dirname(output),
      },
    );
    if (!failure && existsSync(output)) return undefined;
    firstFailure ??= failure ?? 'wrote no result';
  }
  return firstFailure;
}
