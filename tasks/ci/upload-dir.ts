import { statSync } from 'node:fs';
import path from 'node:path';

/** The folder whose files the worker publishes as artifacts when the task ends. */
export function uploadDir(env: NodeJS.ProcessEnv): string | undefined {
  return env.MOZ_UPLOAD_DIR || env.UPLOAD_DIR || undefined;
}

/** The parts of a path below the upload folder, or undefined if it lies elsewhere. */
export function belowUploadDir(file: string, env: NodeJS.ProcessEnv): string[] | undefined {
  const upload = uploadDir(env);
  if (!upload) return undefined;
  const relative = path.relative(upload, file);
  const parts = relative.split(path.sep).filter(Boolean);
  return parts[0] === '..' || path.isAbsolute(relative) ? undefined : parts;
}

/** Where the task will serve a folder (for a file, its folder), if the Profiler can fetch it from there. */
export function uploadedUrl(place: string, env: NodeJS.ProcessEnv): string | undefined {
  const { TASKCLUSTER_ROOT_URL: root, TASK_ID: task, RUN_ID: run } = env;
  if (!root || !task) return undefined;
  const isFile = statSync(place, { throwIfNoEntry: false })?.isFile();
  const below = belowUploadDir(isFile ? path.dirname(place) : place, env);
  const prefix = artifactPrefix(env).split('/').filter(Boolean);
  if (!below || prefix[0] !== 'public') return undefined;
  const route = [task, ...(run ? ['runs', run] : []), 'artifacts', ...prefix, ...below];
  return `${root.replace(/\/+$/, '')}/api/queue/v1/task/${route.map(encodeURIComponent).join('/')}`;
}

/** No worker tells a task under which name its folder is published. Our transform does; else, go by custom. */
function artifactPrefix(env: NodeJS.ProcessEnv): string {
  return (
    env.PROFSYM_ARTIFACT_PREFIX ||
    /(?:^|\/)(public(?:\/.*)?)$/.exec((uploadDir(env) ?? '').replaceAll('\\', '/'))?.[1] ||
    (env.MOZ_UPLOAD_DIR ? 'public/test_info' : 'public/build')
  );
}
