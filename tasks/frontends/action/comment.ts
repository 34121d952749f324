// Keeps one comment on the pull request up to date.
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { Context } from '../../../base';
import { type Api, ApiError } from './api';
import { readEvent } from './event';

/** GitHub takes fewer than 65,536 characters. This leaves room for the marker. */
export const MAX_COMMENT_BYTES = 65_000;

const commentSchema = z.object({
  id: z.number(),
  body: z.nullish(z.string()),
  html_url: z.optional(z.string()),
  user: z.nullish(z.object({ login: z.string() })),
});
type Comment = z.infer<typeof commentSchema>;

/** `key` tells this step's comment from those of other profsym steps. Gives its address, or a note on why there is none. */
export async function updateComment(
  text: string,
  key: string,
  api: Api,
  { env, log }: Context,
): Promise<{ url?: string; note?: string }> {
  const pull = readEvent(env).pull_request;
  if (!pull) return {};
  const marker = `<!-- profsym ${createHash('sha256').update(key).digest('hex').slice(0, 16)} run `;
  const run = Number(env.GITHUB_RUN_ID) || 0;
  const body = `${marker}${run} -->\n\n${text}`;
  try {
    const own = await findOwn(pull.number, marker, await ownLogin(api, env), api);
    if (own && parseInt(own.body!.slice(marker.length)) > run) {
      log.info('The comment was left as it is, since a later run wrote it.');
      return { url: own.html_url };
    }
    const [method, route] = own
      ? ['PATCH', `issues/comments/${own.id}`]
      : ['POST', `issues/${pull.number}/comments`];
    return { url: (await api.call(method, route, commentSchema, { body })).html_url };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const cure = error.isForbidden ? " It needs pull-requests: write, which a fork's run never has." : '';
    return { note: `No comment was made: ${error.message}.${cure} The job summary has its text.` };
  }
}

/** Anyone can copy the marker, so the author counts too. */
async function findOwn(pull: number, marker: string, login: string, api: Api): Promise<Comment | undefined> {
  for (let page = 1; ; page++) {
    const route = `issues/${pull}/comments?per_page=100&page=${page}`;
    const comments = await api.call('GET', route, z.array(commentSchema));
    // GraphQL may leave the suffix off an app's name.
    const own = comments.find(
      ({ user, body }) => [login, `${login}[bot]`].includes(user?.login ?? '') && body?.startsWith(marker),
    );
    if (own || comments.length < 100) return own;
  }
}

/** The REST API tells only a user's token whose it is. */
async function ownLogin(api: Api, { GITHUB_GRAPHQL_URL: url }: NodeJS.ProcessEnv): Promise<string> {
  const schema = z.object({ data: z.object({ viewer: z.object({ login: z.string() }) }) });
  const answer = url
    ? await api.call('POST', url, schema, { query: '{viewer{login}}' }).catch(() => undefined)
    : undefined;
  return answer?.data.viewer.login ?? 'github-actions[bot]';
}
