// The three things that profsym asks of a Taskcluster deployment: a task's id, its artifacts' names, and their bytes.
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod/mini';
import { type Context, download, DownloadError, withWorkDir } from '../../base';
import { pointsOutside } from '../archives/limits';
import { artifactUrl, type TaskArtifact } from './task-artifacts';

const indexedTask = z.object({ taskId: z.string() });
const artifactList = z.object({
  artifacts: z.array(z.object({ name: z.string(), storageType: z.string() })),
  continuationToken: z.optional(z.string()),
});

/** Saves an artifact below `dir`, as `name`. */
export async function saveArtifact(
  artifact: TaskArtifact,
  dir: string,
  name: string,
  context: Context,
): Promise<string> {
  const file = path.join(dir, name);
  await mkdir(path.dirname(file), { recursive: true });
  await download(artifactUrl(artifact, context.env), file, context);
  return file;
}

/**
 * The artifacts in a folder of the task's latest run, by their names below it.
 * An index path is resolved once, since it may move on to another task meanwhile.
 */
export async function listFolder(folder: TaskArtifact, context: Context): Promise<Map<string, TaskArtifact>> {
  const prefix = folder.artifact.replace(/\/*$/, '/');
  const urlOf = (task: Pick<TaskArtifact, 'kind' | 'task'>): string =>
    artifactUrl({ ...task, artifact: prefix }, context.env).replace(/(\/v1\/task\/[^/]+)\/.*/, '$1');
  const task = folder.kind === 'task' ? folder.task : (await ask(urlOf(folder), indexedTask, context)).taskId;

  const found = new Map<string, TaskArtifact>();
  let token: string | undefined;
  do {
    const query = token ? `?continuationToken=${encodeURIComponent(token)}` : '';
    const page = await ask(`${urlOf({ kind: 'task', task })}/artifacts${query}`, artifactList, context);
    for (const { name, storageType } of page.artifacts) {
      const below = name.slice(prefix.length);
      // An `error` artifact stands for a file that the worker did not find.
      if (!name.startsWith(prefix) || storageType === 'error' || pointsOutside(below)) continue;
      found.set(below, { kind: 'task', task, artifact: name });
    }
    token = page.continuationToken;
  } while (token);
  return found;
}

function ask<Answer>(url: string, schema: z.ZodMiniType<Answer>, context: Context): Promise<Answer> {
  return withWorkDir(async (dir) => {
    const file = path.join(dir, 'answer');
    await download(url, file, context);
    try {
      return schema.parse(JSON.parse(await readFile(file, 'utf8')));
    } catch {
      throw new DownloadError(url, "its answer is not Taskcluster's");
    }
  });
}
