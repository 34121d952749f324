import { UsageError } from '../usage-error';

const DEFAULT_ARTIFACT = 'public/build/target.crashreporter-symbols.zip';
const TASK_ID = /^[\w-]{22}$/;

/** A URL below the root of a Taskcluster deployment, or of a task's proxy. */
export function apiUrl(root: string, route: string): string {
  return `${root.replace(/\/+$/, '')}/api/${route.split('/').map(encodeURIComponent).join('/')}`;
}

/** Turns `task:ID[/ARTIFACT]` and `index:PATH[/ARTIFACT]` into URLs, and leaves any other source as it is. */
export function resolveTaskArtifact(source: string, env: NodeJS.ProcessEnv): string {
  const match = /^(task|index):([^/]*)(?:\/(.*))?$/.exec(source);
  if (!match) return source;
  const [, kind, task] = match;
  const artifact = match[3] || DEFAULT_ARTIFACT;
  if (kind === 'task' ? !TASK_ID.test(task) : !task) {
    throw new UsageError(
      `--symbols ${source} names no task. Write task:ID/ARTIFACT, with an id of 22 characters, or index:PATH/ARTIFACT.`,
    );
  }

  // The proxy signs a request with the task's scopes, so profsym never holds a credential.
  const isPublic = artifact.startsWith('public/');
  const root = isPublic ? env.TASKCLUSTER_ROOT_URL || env.TASKCLUSTER_PROXY_URL : env.TASKCLUSTER_PROXY_URL;
  if (!root) {
    throw new UsageError(
      isPublic
        ? `--symbols ${source} needs TASKCLUSTER_ROOT_URL. Set it to the address of your Taskcluster deployment.`
        : `--symbols ${source} names a private artifact, but TASKCLUSTER_PROXY_URL is not set. ` +
            `Turn on the task's taskcluster-proxy, and give it the scope queue:get-artifact:${artifact}.`,
    );
  }
  return apiUrl(root, `${kind === 'task' ? 'queue' : 'index'}/v1/task/${task}/artifacts/${artifact}`);
}
