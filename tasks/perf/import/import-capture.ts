import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { type Context, discard, errorText, runProgram } from '../../../base';
import { failedResult, type ProfileResult } from '../../../symbolicator';
import { cleanEnvironment } from '../../samply/native/backend';
import type { SymbolFinder } from '../../symbols';
import { CaptureError } from './capture-error';
import { captureInfo, captureWarnings, explainFindings } from './caveats';
import { locateBinaries, type Located } from './locate-binaries';
import { type PerfData, readPerfData } from './perf-data';
import { plainCapture } from './plain-capture';
import { restorePaths } from './restore-paths';
import { stageBinaries, type Staging } from './stage-binaries';

/** Far more than an import needs, so one that takes longer hangs. */
const TIMEOUT_MS = { base: 120_000, perSample: 1 };

export interface ImportOptions {
  capture: string;
  /** The profile's name. By default samply takes that of the first process. */
  title?: string;
  samply: string;
  symbols: SymbolFinder;
  tempDir: string;
}

interface Imported {
  profile: string;
  data: PerfData;
  located: Located[];
}

/**
 * Turns a perf.data file into a temporary profile, and has `processProfile` take it from there.
 * `info` is for the profile's info panel. A capture that can't be imported gives a failed result.
 */
export async function importCapture(
  request: ImportOptions,
  context: Context,
  processProfile: (profile: string, info: Record<string, string>) => Promise<ProfileResult>,
): Promise<ProfileResult> {
  let dir: string | undefined;
  try {
    let imported: Imported;
    try {
      dir = await mkdtemp(path.join(request.tempDir, 'import-'));
      imported = await importInto(dir, request, context);
    } catch (error) {
      context.signal.throwIfAborted();
      return failureOf(error, request.capture);
    }
    const { profile, data, located } = imported;
    const result = await processProfile(profile, captureInfo(data, located));
    for (const warning of captureWarnings(data, located, result)) {
      context.log.warn(`${path.basename(request.capture)}: ${warning}`);
    }
    return { ...result, findings: explainFindings(data, located, result) };
  } finally {
    if (dir) await discard(dir);
  }
}

function failureOf(error: unknown, capture: string): ProfileResult {
  if (error instanceof CaptureError) return failedResult(error.code, error.message);
  // A field lay outside its record.
  if (error instanceof RangeError) {
    return failedResult('unreadable', 'The capture is damaged. Copy or record it again.');
  }
  const { code, path: file } = error as NodeJS.ErrnoException;
  if (file === path.resolve(capture) && (code === 'EACCES' || code === 'ENOENT')) {
    return failedResult(
      'unreadable',
      `The capture can't be read: ${errorText(error)}. perf lets only the user who recorded it read it.`,
    );
  }
  return failedResult(
    'write-failed',
    `The import's temporary files can't be written: ${errorText(error)}. Set TMPDIR to a folder with room.`,
  );
}

async function importInto(dir: string, request: ImportOptions, context: Context): Promise<Imported> {
  const capture = path.resolve(request.capture);
  const plain = await plainCapture(capture, path.join(dir, 'plain'), context.signal);
  const data = await readPerfData(plain, context.signal);
  const located = await locateBinaries(capture, data, request.symbols);
  const staging = await stageBinaries(capture, plain, located, dir);
  const raw = await runSamplyImport(request, staging, data, dir, context);
  if (staging.lastingPaths.size === 0) return { profile: raw, data, located };
  const profile = path.join(dir, 'restored.json');
  await restorePaths(raw, profile, staging.lastingPaths);
  await rm(raw);
  return { profile, data, located };
}

async function runSamplyImport(
  { samply, title }: ImportOptions,
  { args, cwd }: Staging,
  { samples }: PerfData,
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
