import { UsageError } from '../../base';
import { locationUrl } from '../../toolchain';

const DEFAULT_SYMBOLS = 'public/build/target.crashreporter-symbols.zip';
const TASK_ID = /^[\w-]{22}$/;

export interface TaskArtifact {
  kind: 'task' | 'index';
  /** A task's id, or a path in the index. */
  task: string;
  artifact: string;
}

export const isPublic = (artifact: string): boolean => /^public(\/|$)/.test(artifact);

/** Reads `task:ID[/ARTIFACT]` or `index:PATH[/ARTIFACT]`. Undefined for any other source. */
export function parseTaskArtifact(
  source: string,
  defaultArtifact: string,
  env: NodeJS.ProcessEnv,
): TaskArtifact | undefined {
  const match = /^(task|index):([^/]*)(?:\/(.*))?$/.exec(source);
  if (!match) return undefined;
  const [kind, task, artifact] = [match[1] as TaskArtifact['kind'], match[2], match[3] || defaultArtifact];
  if (kind === 'task' ? !TASK_ID.test(task) : !task) {
    throw new UsageError(
      `${source} names no task. Write task:ID/ARTIFACT, with an id of 22 characters, or index:PATH/ARTIFACT.`,
    );
  }
  // The proxy signs a request with the task's scopes, so profsym never holds a credential.
  if (!isPublic(artifact) && !env.TASKCLUSTER_PROXY_URL) {
    throw new UsageError(
      `${source} names an artifact outside public/, but TASKCLUSTER_PROXY_URL is not set. ` +
        `Turn on the task's taskcluster-proxy, and give it the scope queue:get-artifact:${artifact.replace(/\/$/, '/*')}.`,
    );
  }
  return { kind, task, artifact };
}

export function artifactUrl({ kind, task, artifact }: TaskArtifact, env: NodeJS.ProcessEnv): string {
  return locationUrl(`${kind}:${task}/${artifact}`, env);
}

/** Turns the symbols of another task into their URL, and leaves any other source as it is. */
export function resolveTaskArtifact(source: string, env: NodeJS.ProcessEnv): string {
  const named = parseTaskArtifact(source, DEFAULT_SYMBOLS, env);
  return named ? artifactUrl(named, env) : source;
}
