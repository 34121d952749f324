export interface Checkout {
  repo?: string;
  rev?: string;
  root?: string;
}

/** The repository, revision and folder that the CI engine says this job is about. */
export function checkoutOfJob(env: NodeJS.ProcessEnv): Checkout {
  if (env.GITHUB_REPOSITORY && env.GITHUB_SHA) {
    return {
      repo: `${env.GITHUB_SERVER_URL || 'https://github.com'}/${env.GITHUB_REPOSITORY}`,
      rev: env.GITHUB_SHA,
      root: env.GITHUB_WORKSPACE || undefined,
    };
  }
  const prefix = taskRepositoryPrefix(env);
  if (prefix) {
    return {
      repo: env[`${prefix}_HEAD_REPOSITORY`],
      rev: env[`${prefix}_HEAD_REV`],
      root: env[`${prefix}_PATH`] || env.VCS_PATH || undefined,
    };
  }
  return { root: env.MOZ_DEVELOPER_REPO_DIR || undefined };
}

/** taskgraph sets PREFIX_HEAD_REPOSITORY and PREFIX_HEAD_REV for each repository of a task. */
function taskRepositoryPrefix(env: NodeJS.ProcessEnv): string | undefined {
  const prefixes = Object.keys(env)
    .flatMap((name) => /^(\w+)_HEAD_REPOSITORY$/.exec(name)?.[1] ?? [])
    .filter((prefix) => env[`${prefix}_HEAD_REPOSITORY`] && env[`${prefix}_HEAD_REV`]);
  // Among several, a guess would send the Profiler to another repository's files.
  return prefixes.length === 1 ? prefixes[0] : prefixes.find((prefix) => prefix === 'GECKO');
}
