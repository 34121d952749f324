// Stands in for a Taskcluster deployment: a queue and an index on loopback, as their API docs describe them.
import { gzipSync } from 'node:zlib';
import { serve } from '../support/loopback';

const ROUTE = /^\/api\/(queue|index)\/v1\/task\/([^/]+)(?:\/runs\/0)?\/artifacts\/(.+)$/;
/** Small, so that every list has several pages. */
const PAGE = 2;

/** `artifacts` maps `ID/NAME` to bytes, and `index` a path to an id. Only the proxy has scopes. */
export async function startCluster() {
  const artifacts = new Map();
  const index = new Map();

  const storage = await serve((request, response) => {
    const bytes = artifacts.get(decodeURIComponent(request.url.slice(1)));
    // Workers store some artifacts compressed, and S3 serves them so whatever the client accepts.
    if (!request.url.endsWith('.zip')) return response.end(bytes);
    return response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(bytes));
  });

  const api = (hasScopes) => (request, response) => {
    const reply = (status, body, headers) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
    const redirect = (url) => reply(303, { storageType: 's3', url }, { location: url });
    const { pathname, searchParams } = new URL(request.url, rootUrl);
    const [, indexed] = /^\/api\/index\/v1\/task\/([^/]+)$/.exec(pathname) ?? [];
    if (index.has(indexed)) return reply(200, { namespace: indexed, taskId: index.get(indexed) });
    const [, listed] = /^\/api\/queue\/v1\/task\/([^/]+)\/artifacts$/.exec(pathname) ?? [];
    const names = [...artifacts.keys()].flatMap((key) => key.split(`${listed}/`).slice(1));
    if (names.length > 0) {
      const start = Number(searchParams.get('continuationToken'));
      return reply(200, {
        artifacts: names.slice(start, start + PAGE).map((name) => ({ name, storageType: 's3' })),
        continuationToken: start + PAGE < names.length ? `${start + PAGE}` : undefined,
      });
    }
    const [, service, task, name = ''] = (ROUTE.exec(pathname) ?? []).map(decodeURIComponent);
    if (service && !name.startsWith('public/') && !hasScopes && !searchParams.has('bewit')) {
      return reply(403, { code: 'InsufficientScopes' });
    }
    if (service === 'index' && index.has(task)) {
      return redirect(`${rootUrl}/api/queue/v1/task/${index.get(task)}/artifacts/${name}?bewit=signature`);
    }
    if (service === 'queue' && artifacts.has(`${task}/${name}`)) {
      return redirect(`${storage}/${encodeURIComponent(`${task}/${name}`)}`);
    }
    return reply(404, { code: 'ResourceNotFound' });
  };
  const rootUrl = await serve(api(false));
  return { artifacts, index, rootUrl, proxyUrl: await serve(api(true)) };
}
