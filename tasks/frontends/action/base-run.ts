// Finds the artifact that the base commit's run uploaded.
import * as z from 'zod/mini';
import { type Api, ApiError } from './api';
import { readEvent } from './event';

/**
 * The events whose runs build the commit that they are listed under. A pull request's run builds a merge, and
 * pull_request_target, workflow_run and issue_comment are listed under our commit even as they run a fork's code.
 */
const OWN_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'merge_group'];

const repository = z.nullish(z.object({ id: z.number() }));
const runList = z.object({
  workflow_runs: z.array(
    z.object({
      id: z.number(),
      event: z.string(),
      head_sha: z.string(),
      path: z.optional(z.string()),
      repository,
      head_repository: repository,
    }),
  ),
});
const artifactList = z.object({
  artifacts: z.array(
    z.object({ id: z.number(), name: z.string(), expired: z.boolean(), digest: z.nullish(z.string()) }),
  ),
});
type Run = z.infer<typeof runList>['workflow_runs'][number];

export interface BaseArtifact {
  id: number;
  digest?: string | null;
  commit: string;
  runId: number;
}

/** The artifact, or a clause that says why there is none. */
export async function findBaseArtifact(
  name: string,
  api: Api,
  env: NodeJS.ProcessEnv,
): Promise<BaseArtifact | string> {
  const commit = await baseCommit(api, env);
  if (!commit) return 'this run has no base commit, as a pull request or a push to an existing branch has';
  let hasExpired = false;
  for (const { id: runId } of await ownRuns(commit, api, env)) {
    const route = `actions/runs/${runId}/artifacts?name=${encodeURIComponent(name)}&per_page=100`;
    const named = (await api.call('GET', route, artifactList)).artifacts.filter((each) => each.name === name);
    // A job that was run again has left two.
    const [newest] = named.filter(({ expired }) => !expired).sort((a, b) => b.id - a.id);
    if (newest) return { ...newest, commit, runId };
    hasExpired ||= named.length > 0;
  }
  const short = commit.slice(0, 7);
  return hasExpired
    ? `the artifact ${name} of the base commit ${short} has expired. Run that commit's workflow again`
    : `no run of the base commit ${short} has uploaded the artifact ${name} yet. The workflow must also run on pushes to the base branch`;
}

async function baseCommit(api: Api, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const { pull_request: pull, merge_group: group, before } = readEvent(env);
  if (!pull) return group?.base_sha ?? (/^0*$/.test(before ?? '') ? undefined : before);
  // The job built a merge. Its first parent can be newer than the event's base, whose lag would be blamed on the change.
  const schema = z.object({ parents: z.array(z.object({ sha: z.string() })) });
  const { parents } = await api
    .call('GET', `git/commits/${env.GITHUB_SHA}`, schema)
    .catch((error: unknown) => {
      if (error instanceof ApiError && error.isForbidden) return { parents: [] };
      throw error;
    });
  return parents.length === 2 && parents[1].sha === pull.head?.sha ? parents[0].sha : pull.base.sha;
}

/** Newest first, and this workflow's before the others'. A fork can start a run at any of our commits. */
async function ownRuns(commit: string, api: Api, env: NodeJS.ProcessEnv): Promise<Run[]> {
  const runs: Run[] = [];
  // GitHub lists no more than 1,000.
  for (let page = 1; page <= 10 && runs.length === (page - 1) * 100; page++) {
    const route = `actions/runs?head_sha=${commit}&per_page=100&page=${page}`;
    runs.push(...(await api.call('GET', route, runList)).workflow_runs);
  }
  const isOurs = (run: Run): boolean =>
    !!run.head_repository &&
    run.head_repository.id === (run.repository?.id ?? Number(env.GITHUB_REPOSITORY_ID));
  const isThisWorkflow = (run: Run): number =>
    Number(env.GITHUB_WORKFLOW_REF?.includes(`/${run.path}@`) ?? 0);
  return runs
    .filter((run) => run.head_sha === commit && OWN_EVENTS.includes(run.event) && isOurs(run))
    .sort((a, b) => isThisWorkflow(b) - isThisWorkflow(a) || b.id - a.id);
}
