import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import { failedResult, type Library, type ProfileResult } from '../../symbolicator';
import type { Context } from '../context';
import { discard } from '../system/atomic-file';
import { runTool } from '../system/run-tool';
import { CaptureError } from './capture-error';
import { readPerfData } from './perf-data';

export interface CaptureJob {
  capture: string;
  samply: string;
  symbols: { findBinary(library: Library): Promise<unknown> };
  tempDir: string;
}

/**
 * Turns a perf.data file into a temporary profile, and has `processProfile` take it from there.
 * `info` is for the profile's info panel. A capture that can't be imported gives a failed result.
 */
export async function importCapture(
  job: CaptureJob,
  context: Context,
  processProfile: (profile: string, info: Record<string, string>) => Promise<ProfileResult>,
): Promise<ProfileResult> {
  const dir = await mkdtemp(path.join(job.tempDir, 'import-'));
  try {
    await readPerfData(job.capture, context.signal);
    const profile = path.join(dir, 'profile.json');
    const args = ['import', job.capture, '--save-only', '--output', profile];
    const { failure } = await runTool(job.samply, args, { env: {}, signal: context.signal, tempDir: dir });
    if (failure) throw new CaptureError('unreadable', `samply import ${failure}.`);
    return await processProfile(profile, {});
  } catch (error) {
    if (error instanceof CaptureError) return failedResult(error.code, error.message);
    throw error;
  } finally {
    await discard(dir);
  }
}
