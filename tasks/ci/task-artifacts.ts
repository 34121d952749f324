import { UsageError } from '../../base';
import { locationUrl } from '../../toolchain';

const DEFAULT_ARTIFACT = 'public/build/target.crashreporter-symbols.zip';
const TASK_ID = /^[\w-]{22}$/;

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
  if (!artifact.startsWith('public/') && !env.TASKCLUSTER_PROXY_URL) {
    throw new UsageError(
      `--symbols ${source} names an artifact outside public/, but TASKCLUSTER_PROXY_URL is not set. ` +
        `Turn on the task's taskcluster-proxy, and give it the scope queue:get-artifact:${artifact}.`,
    );
  }
  return locationUrl(`${kind}:${task}/${artifact}`, env);
}
