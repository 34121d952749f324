import { ToolchainError } from '../error';

/** The URL of `task:ID/ARTIFACT` or `index:NAMESPACE/ARTIFACT`. Any other location is its own URL. */
export function locationUrl(location: string, env: NodeJS.ProcessEnv): string {
  const match = /^(task|index):([^/]+)\/(.+)$/.exec(location);
  if (!match) return location;
  const [, kind, task, artifact] = match;
  // Only the task's proxy can sign for a private artifact.
  const [first, second] = [env.TASKCLUSTER_ROOT_URL, env.TASKCLUSTER_PROXY_URL];
  const root = artifact.startsWith('public/') ? first || second : second || first;
  if (!root) throw new ToolchainError(`${location} is a Taskcluster artifact: set TASKCLUSTER_ROOT_URL.`);
  const service = kind === 'task' ? 'queue' : 'index';
  const name = artifact.split('/').map(encodeURIComponent).join('/');
  return `${root.replace(/\/+$/, '')}/api/${service}/v1/task/${encodeURIComponent(task)}/artifacts/${name}`;
}
