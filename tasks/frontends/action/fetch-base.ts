import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Context, download, DownloadError, errorText, isDiskFull } from '../../../base';
import { extractZipEntry, listZip } from '../../archives/zip';
import { type Api, ApiError } from './api';
import { artifactName } from './artifact-names';
import { findBaseArtifact } from './base-run';

export interface Base {
  dir: string;
  /** Of a base from another run. */
  commit?: string;
  runId?: number;
}

/** Unpacks the base commit's artifact, or says in a clause why there is none. `files` are this run's results. */
export async function fetchBase(
  name: string,
  files: string[],
  api: Api,
  context: Context,
): Promise<Base | string> {
  try {
    const artifact = await findBaseArtifact(name, api, context.env);
    if (typeof artifact === 'string') return artifact;
    // It stays until the job ends, since the comparison's page links to it.
    const dir = await mkdtemp(path.join(context.env.RUNNER_TEMP || tmpdir(), 'base-'));
    const zip = `${dir}.zip`;
    const { sha256 } = await download(await api.locate(`actions/artifacts/${artifact.id}/zip`), zip, context);
    const isWhole = !artifact.digest?.startsWith('sha256:') || artifact.digest === `sha256:${sha256}`;
    const fault = isWhole ? await unpack(zip, dir, files, context.signal) : 'its digest is wrong';
    await rm(zip);
    return fault ? `the base's artifact ${name} is damaged: ${fault}` : { ...artifact, dir };
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof DownloadError)) throw error;
    if (error.status === 410)
      return `the base's artifact ${name} has expired. Run that commit's workflow again`;
    const cure =
      error instanceof ApiError && error.isForbidden ? '. The job needs the permission actions: read' : '';
    return `the base's artifact ${name} could not be fetched: ${error.message}${cure}`;
  }
}

/** A file that had to be renamed for the upload gets its name back, so that it finds its partner. */
async function unpack(
  zip: string,
  dir: string,
  files: string[],
  signal: AbortSignal,
): Promise<string | undefined> {
  const names = files.map((file) => path.basename(file));
  const original = new Map([
    ...names.map((name) => [artifactName(name), name] as const),
    ...names.map((name) => [name, name] as const),
  ]);
  try {
    for (const entry of (await listZip(zip)).filter(({ kind }) => kind === 'file')) {
      if (entry.refusal) return entry.refusal;
      const [folder, name] = [path.join(dir, path.dirname(entry.name)), path.basename(entry.name)];
      await mkdir(folder, { recursive: true });
      await extractZipEntry(entry, path.join(folder, original.get(name) ?? name), signal);
    }
    return undefined;
  } catch (error) {
    if (isDiskFull(error) || signal.aborted) throw error;
    return errorText(error);
  }
}
