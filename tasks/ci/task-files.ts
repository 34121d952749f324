// Another task's artifacts, as the input of a command.
import path from 'node:path';
import { type Context, DownloadError, UsageError, withWorkDir } from '../../base';
import { readReport } from '../report/read';
import type { Report } from '../report/report';
import { isPublic, parseTaskArtifact, type TaskArtifact } from './task-artifacts';
import { listFolder, saveArtifact } from './task-queue';

const REPORT = /(^|\/)profsym-report[^/]*\.json$/;
const LOG = /^public\/logs\//;

export interface Fetched {
  /** A file or a folder. */
  path: string;
  /** The temporary folder that holds it, if it came from another task. */
  task?: { dir: string; isPublic: boolean };
}

/** Saves the profiles of a `task:` or `index:` source in `dir`. Any other source is a path already. */
export async function fetchTaskProfiles(source: string, dir: string, context: Context): Promise<Fetched> {
  const named = parseTaskArtifact(source, 'public/', context.env);
  if (!named) return { path: source };
  try {
    const saved = (await saveIfFile(named, dir, context)) ?? (await saveProfiles(named, dir, context));
    return { path: saved, task: { dir, isPublic: isPublic(named.artifact) } };
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    throw new UsageError(`Can't fetch ${source}: ${causeOf(error)}. Name a task that has its profiles.`);
  }
}

/** The report that a `task:` or `index:` source names, or a clause that says why there is none. Undefined for a path. */
export async function fetchTaskReport(
  source: string,
  context: Context,
): Promise<Report | string | undefined> {
  const named = parseTaskArtifact(source, 'public/build/profsym-report.json', context.env);
  if (!named) return undefined;
  try {
    return await withWorkDir(async (dir) => readReport(await saveArtifact(named, dir, 'report', context)));
  } catch (error) {
    if (error instanceof DownloadError) return causeOf(error);
    throw error;
  }
}

async function saveIfFile(named: TaskArtifact, dir: string, context: Context): Promise<string | undefined> {
  if (/^public$|\/$/.test(named.artifact)) return undefined;
  try {
    return await saveArtifact(named, dir, path.basename(named.artifact), context);
  } catch (error) {
    if (error instanceof DownloadError && error.status === 404) return undefined;
    throw error;
  }
}

/** Where profsym left a report, only its results are fetched: a test's other artifacts can be large. */
async function saveProfiles(folder: TaskArtifact, dir: string, context: Context): Promise<string> {
  const artifacts = await listFolder(folder, context);
  const save = (name: string): Promise<string> => saveArtifact(artifacts.get(name)!, dir, name, context);
  const results = new Set<string>();
  for (const name of [...artifacts.keys()].filter((name) => REPORT.test(name))) {
    const report = await readReport(await save(name));
    if (typeof report === 'string') continue;
    for (const { output } of report.profiles) results.add(path.posix.join(name, '..', output));
  }
  const all = [...artifacts].filter(([, { artifact }]) => !LOG.test(artifact)).map(([name]) => name);
  const listed = all.filter((name) => results.has(name));
  if (all.length === 0) throw new DownloadError(folder.artifact, `it has nothing in ${folder.artifact}`);
  for (const name of listed.length > 0 ? listed : all) await save(name);
  return dir;
}

function causeOf({ status, reason }: DownloadError): string {
  // The queue answers 424 for an artifact that the worker did not find.
  return status === 404 || status === 424 ? `it was never made, or has expired (${reason})` : reason;
}
