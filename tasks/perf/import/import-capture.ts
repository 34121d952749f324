import { mkdir, mkdtemp, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { type Context, discard, errorText } from '../../../base';
import { failedResult, type ProfileJob, type ProfileResult } from '../../../symbolicator';
import { type SymbolFinder, WriteError } from '../../symbols';
import { adviseOnJit } from '../jit/advice';
import { CaptureError } from './capture-error';
import { type Circumstances, explainResult } from './caveats';
import { addDebugFrames } from './debug-frame';
import { restorePids } from './hide-pids';
import { locateBinaries } from './locate-binaries';
import { callersOf, readPerfData } from './perf-data';
import { SampleType } from './perf-samples';
import { plainCapture } from './plain-capture';
import { restoreLibraries } from './restore-libraries';
import { runSamplyImport } from './run-samply';
import { searchJit } from './search-jit';
import { seriesOf } from './series';
import { stageBinaries } from './stage-binaries';
import { stageJit } from './stage-jit';
import { writeSeries } from './write-series';

export interface ImportOptions {
  capture: string;
  /** One of the names that `listSeries` gave. By default, the first. */
  event?: string;
  /** The profile's name. By default samply takes that of the first process. */
  title?: string;
  samply: string;
  symbols: SymbolFinder;
  tempDir: string;
}

type ImportedJob = Pick<ProfileJob, 'input' | 'info' | 'imported'>;

/**
 * Turns one event of a perf.data file into a temporary profile, and has `processProfile` take it from there.
 * A capture that can't be imported gives a failed result.
 */
export async function importCapture(
  request: ImportOptions,
  context: Context,
  processProfile: (job: ImportedJob) => Promise<ProfileResult>,
): Promise<ProfileResult> {
  let dir: string | undefined;
  try {
    let job: ImportedJob, known: Circumstances;
    try {
      dir = await mkdtemp(path.join(request.tempDir, 'import-'));
      [job, known] = await importInto(dir, { ...request, capture: path.resolve(request.capture) }, context);
    } catch (error) {
      context.signal.throwIfAborted();
      return failureOf(error, request.capture);
    }
    return explainResult(known, await processProfile(job));
  } finally {
    if (dir) await discard(dir);
  }
}

async function importInto(
  dir: string,
  request: ImportOptions,
  context: Context,
): Promise<[ImportedJob, Circumstances]> {
  const { capture, symbols } = request;
  const plain = await plainCapture(capture, path.join(dir, 'plain'), context.signal);
  const data = await readPerfData(plain, context.signal);
  const series = seriesOf(data.events).find(({ name }) => name === (request.event ?? name));
  if (!series) throw new CaptureError('unreadable', 'The capture changed while it was read. Run again.');
  const [event] = series.events;
  const callers = callersOf(event, data);

  const [stage, forSamply] = [path.join(dir, 'stage'), path.join(dir, 'capture', path.basename(capture))];
  await Promise.all([mkdir(stage), mkdir(path.dirname(forSamply))]);
  const located = await locateBinaries(request, data, context);
  const mended = await addDebugFrames(callers === 'stack-dump' ? located : [], symbols, dir);
  const staging = stageBinaries(capture, located, mended, stage);
  const jit = await searchJit(capture, data, symbols.filesNamed);
  const { libraries, ...shown } = { ...staging, ...stageJit(jit, data, staging, stage) };
  const { idleSamples, ...written } = await writeSeries(data, series, shown, forSamply, context.signal);
  // samply names and dates the profile after the file.
  const { atime, mtime } = await stat(capture);
  await utimes(forSamply, atime, mtime);

  const args = [forSamply, '--aux-file-dir', path.dirname(capture)];
  let input = await runSamplyImport({ ...request, args, cwd: stage, samples: data.samples }, dir, context);
  await Promise.all([rm(forSamply), rm(path.join(dir, 'plain'), { force: true })]);
  if (libraries.size > 0) {
    const raw = input;
    await restoreLibraries(raw, (input = path.join(dir, 'restored.json')), libraries);
    await rm(raw);
  }
  if (shown.hiddenPids.size > 0) {
    const raw = input;
    await restorePids(raw, (input = path.join(dir, 'with-pids.json')), shown.hiddenPids);
    await rm(raw);
  }

  const info = {
    ...(event.name && { 'Recorded event': series.events.map(({ name }) => name).join(', ') }),
    ...(data.lostSamples > 0 && { 'Lost samples': String(data.lostSamples) }),
    ...(idleSamples > 0 && { 'Samples of idle CPUs, left out': String(idleSamples) }),
    ...(!(event.sampleType & SampleType.time) && { Timeline: 'made up: the capture has no times' }),
  };
  const imported = {
    ...written,
    event: series.name,
    recorder: { kept: data.samples, lost: data.lostSamples },
  };
  return [
    { input, info, imported },
    { callers, arch: data.arch, located, mended, jit: adviseOnJit(jit, data.commandLine) },
  ];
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
  const cause = error instanceof WriteError ? error.cause : error;
  return failedResult(
    'write-failed',
    `The import's temporary files can't be written: ${errorText(cause)}. Set TMPDIR to a folder with room.`,
  );
}
