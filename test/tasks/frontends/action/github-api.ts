// Stands in for GitHub's REST API on loopback, as its docs describe it.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { serve } from '../../../support/loopback';
import { tempDir } from '../../../support/temp';
import { TOKEN, URL_SIGNATURE } from './github';

export const [BASE, HEAD, MERGE] = ['b', 'c', 'd'].map((digit) => digit.repeat(40));
export const PULL_REQUEST = { pull_request: { number: 7, base: { sha: BASE }, head: { sha: HEAD } } };
export const BOT = 'github-actions[bot]';
const OURS = { id: 1 };

/** A test sets `state`'s fields. `forbidden` matches the requests that the token may not make. */
export async function startApi(event = PULL_REQUEST) {
  const state = { runs: [], artifacts: [], comments: [], parents: [BASE, HEAD], login: BOT, forbidden: /^$/ };
  const storageRequests = [];
  const storage = await serve((request, response) => {
    storageRequests.push(request.headers);
    response.end(state.artifacts[parseInt(request.url.slice(1)) - 1].zip);
  });

  const url = await serve(async (request, response) => {
    const reply = (status, body, headers) => response.writeHead(status, headers).end(JSON.stringify(body));
    const { pathname, searchParams: query } = new URL(request.url, url);
    const asked = `${request.method} ${pathname.replace('/repos/owner/app/', '')}`;
    const id = Number(/\d+/.exec(asked)?.[0]);
    const size = Number(query.get('per_page') ?? 30);
    const page = (all) => all.slice((Number(query.get('page') ?? 1) - 1) * size).slice(0, size);
    if (request.headers.authorization !== `Bearer ${TOKEN}`)
      return reply(401, { message: 'Bad credentials' });
    if (state.forbidden.test(asked)) return reply(403, { message: 'Resource not accessible by integration' });

    if (asked === 'POST /graphql') return reply(200, { data: { viewer: { login: state.login } } });
    if (asked === `GET git/commits/${MERGE}`)
      return reply(200, { parents: state.parents.map((sha) => ({ sha })) });
    if (asked === 'GET actions/runs') {
      const runs = state.runs.filter(({ head_sha }) => head_sha === query.get('head_sha'));
      return reply(200, { workflow_runs: page(runs.toReversed()) });
    }
    if (asked === `GET actions/runs/${id}/artifacts`) {
      const found = state.artifacts.filter(({ run, name }) => run === id && name === query.get('name'));
      return reply(200, { artifacts: found.map(({ zip, ...artifact }) => artifact) });
    }
    if (asked === `GET actions/artifacts/${id}/zip`) {
      if (state.artifacts[id - 1].gone) return reply(410, { message: 'Artifact has expired' });
      return reply(302, undefined, { location: `${storage}/${id}?sig=${URL_SIGNATURE}` });
    }
    if (asked === 'GET issues/7/comments') return reply(200, page(state.comments));
    if (asked !== 'POST issues/7/comments' && asked !== `PATCH issues/comments/${id}`) {
      return reply(404, { message: 'Not Found' });
    }
    const { body } = await json(request);
    if (body.length >= 65_536) return reply(422, { message: 'Body is too long' });
    return reply(
      200,
      Object.assign(request.method === 'POST' ? addComment(state.login) : state.comments[id - 1], { body }),
    );
  });

  function addComment(login, body) {
    const id = state.comments.length + 1;
    state.comments.push({
      id,
      body,
      user: { login },
      html_url: `https://github.com/owner/app/pull/7#issuecomment-${id}`,
    });
    return state.comments[id - 1];
  }

  /** A run of the base commit, with an artifact if `zip` is given. Gives its id. */
  function addRun(zip, run = {}, artifact = {}) {
    const id = state.runs.length + 1;
    state.runs.push({ id, event: 'push', head_sha: BASE, repository: OURS, head_repository: OURS, ...run });
    const digest = zip && `sha256:${createHash('sha256').update(zip).digest('hex')}`;
    const listed = { id: state.artifacts.length + 1, run: id, name: 'profiles', expired: false, digest };
    if (zip) state.artifacts.push({ ...listed, zip, ...artifact });
    return id;
  }

  const env = {
    GITHUB_API_URL: url,
    GITHUB_GRAPHQL_URL: `${url}/graphql`,
    GITHUB_EVENT_PATH: path.join(tempDir({ 'event.json': JSON.stringify(event) }), 'event.json'),
    GITHUB_REPOSITORY: 'owner/app',
    GITHUB_WORKFLOW_REF: 'owner/app/.github/workflows/bench.yml@refs/pull/7/merge',
    GITHUB_RUN_ID: '900',
    GITHUB_SHA: MERGE,
  };
  return Object.assign(state, { env, addRun, addComment, storageRequests });
}
