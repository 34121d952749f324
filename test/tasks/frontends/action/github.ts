// Stands in for GitHub: a runner that starts the action, and its cache and artifact services on loopback.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parse } from 'yaml';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { ROOT, startNode } from '../../../support/cli';
import { serve } from '../../../support/loopback';
import { tempDir } from '../../../support/temp';

export const METADATA = parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8'));

const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');
export const RUNTIME_TOKEN = `e30.${claims}.runtime-secret`;
export const TOKEN = 'workflow-token';
const EXPRESSIONS = { '${{ github.token }}': TOKEN, '${{ job.status }}': 'success' };
export const URL_SIGNATURE = 'blob-secret';

/** What a runner checks out: a freshly built action, with no node_modules and no dist/. */
export function checkOutAction() {
  const dir = tempDir();
  for (const name of ['package.json', 'pins.json', 'prebuilt', 'toolchain/patches']) {
    cpSync(path.join(ROOT, name), path.join(dir, name), { recursive: true });
  }
  const args = ['--import', 'tsx', 'scripts/bundle.ts', 'action', path.join(dir, 'action')];
  execFileSync(process.execPath, args, { cwd: ROOT });
  return dir;
}

/** Runs the action's `main` or `post` with a step's `with:`, as the runner does, and reads what it left. */
export async function runStep(checkout, phase, { inputs, workspace, env = {}, state = {} }) {
  const temp = tempDir();
  const files = { GITHUB_OUTPUT: 'output', GITHUB_STATE: 'state', GITHUB_STEP_SUMMARY: 'summary' };
  for (const name of Object.values(files)) writeFileSync(path.join(temp, name), '');
  const variables = [
    ...Object.entries(files).map(([variable, name]) => [variable, path.join(temp, name)]),
    ...Object.entries(state).map(([name, value]) => [`STATE_${name}`, value]),
    ...Object.entries(METADATA.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? EXPRESSIONS[input.default] ?? input.default ?? ''),
    ]),
  ];
  const result = await startNode(path.join(checkout, METADATA.runs[phase]), [], {
    cwd: workspace,
    env: {
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      PROFSYM_HOME: tempDir(),
      ...Object.fromEntries(variables),
      ...env,
    },
  }).ended;

  const read = (name) => readFileSync(path.join(temp, name), 'utf8');
  const pairs = (name) =>
    Object.fromEntries([...read(name).matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2/gm)].map((m) => [m[1], m[3]]));
  const commands = [...result.stdout.matchAll(/^\s*::([\w-]+)[^\n]*?::(.*)/gm)]
    .map(([, name, message]) => ({ name, message }))
    .filter(({ name }) => name !== 'debug');
  return { ...result, commands, outputs: pairs('output'), state: pairs('state'), summary: read('summary') };
}

/** `caches` and `artifacts` map names to bytes. As on GitHub, neither can be overwritten. */
export async function startResultsService() {
  const [caches, artifacts, uploads, blocks] = [new Map(), new Map(), new Map(), new Map()];
  const [versions, types] = [new Map(), new Map()];
  const blobUrl = (name) => `${url}/account/container/${encodeURIComponent(name)}?sig=${URL_SIGNATURE}`;
  const methods = {
    CreateCacheEntry: ({ key }) => (caches.has(key) ? null : { ok: true, signed_upload_url: blobUrl(key) }),
    FinalizeCacheEntryUpload({ key, version }) {
      caches.set(key, uploads.get(key));
      versions.set(key, version);
      return { ok: true, entry_id: '1' };
    },
    GetCacheEntryDownloadURL: ({ key, version }) =>
      versions.get(key) === version ? { ok: true, matched_key: key, signed_download_url: blobUrl(key) } : {},
    CreateArtifact: ({ name, mime_type }) =>
      artifacts.has(name)
        ? null
        : types.set(name, mime_type) && { ok: true, signed_upload_url: blobUrl(name) },
    FinalizeArtifact: ({ name }) =>
      artifacts.set(name, uploads.get(name)) && { ok: true, artifact_id: `${artifacts.size}` },
  };

  const url = await serve(async (request, response) => {
    const body = await buffer(request);
    const { pathname, searchParams } = new URL(request.url, url);
    const name = decodeURIComponent(pathname.split('/').at(-1));
    if (pathname.startsWith('/twirp/')) {
      if (request.headers.authorization !== `Bearer ${RUNTIME_TOKEN}`)
        return response.writeHead(401).end('{}');
      const answer = methods[name](JSON.parse(body));
      return response
        .writeHead(answer ? 200 : 409)
        .end(JSON.stringify(answer ?? { msg: 'it already exists' }));
    }
    // Enterprise Server's cache, which has another API, is not served.
    if (pathname.startsWith('/_apis/')) return response.writeHead(404).end('{}');
    if (request.method !== 'PUT') {
      return response.writeHead(200, { 'content-length': caches.get(name).length }).end(caches.get(name));
    }
    const listed = () => [...`${body}`.matchAll(/<Latest>(.*?)</g)].map(([, id]) => blocks.get(id));
    if (searchParams.has('blockid')) blocks.set(searchParams.get('blockid'), body);
    else uploads.set(name, searchParams.has('comp') ? Buffer.concat(listed()) : body);
    return response.writeHead(201).end();
  });
  return { caches, artifacts, types, env: serviceEnv(url) };
}

/** A zip's files, by name. */
export async function unzip(bytes) {
  const [zip, files] = [await fromBufferPromise(bytes), {}];
  for await (const entry of zip.eachEntry()) {
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  }
  return files;
}

export function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

export const serviceEnv = (url) => ({
  ACTIONS_CACHE_SERVICE_V2: 'true',
  ACTIONS_RESULTS_URL: `${url}/`,
  ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
});
