// Runs the symbolicator in this process, against the real samply.
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as symbolicator from '../../symbolicator/main';
import { startSymbolService } from '../../tasks/samply';
import { embeddedBackend } from '../../tasks/samply/embedded/backend';
import { ROOT } from '../support/cli';
import { APP_ID, readJson } from '../support/profiles';
import { tempDir } from '../support/temp';

const MODULE = `MODULE Linux x86_64 ${APP_ID} app\n`;

/** `main` calls `work` at 0x10f. `outer` is inlined into `work`, and `inner` into that. No function is at 0x300. */
export const FULL_SYMBOLS = `${MODULE}FILE 0 /src/main.c
FILE 1 /src/inline.h
INLINE_ORIGIN 0 outer
INLINE_ORIGIN 1 inner
FUNC 100 40 0 main
100 10 5 0
110 30 6 0
FUNC 200 40 0 work
INLINE 0 21 0 0 210 20
INLINE 1 31 1 1 220 10
200 10 20 0
210 10 30 1
220 10 40 1
230 10 22 0
FUNC 400 10 0 last
400 10 50 0
`;

export const POOR_SYMBOLS = `${MODULE}PUBLIC 100 0 exported\nFUNC 400 10 0 fun_400\n`;

const services = [];
afterAll(() => Promise.all(services.map((service) => service.close())));

/** A look-up that is served by samply from this Breakpad file. */
export async function lookUpIn(symbols) {
  const context = { env: process.env, log: console, signal: new AbortController().signal };
  const sources = [tempDir({ [`app/${APP_ID}/app.sym`]: symbols })];
  const options = {
    sources,
    backend: embeddedBackend(path.join(ROOT, 'prebuilt/samply-wasm/samply.wasm')),
    symbolicator,
    tempDir: tempDir(),
  };
  services.push(startSymbolService(options, context));
  return symbolicator.cacheLookUps(services.at(-1).lookUp);
}

/** `input` is a profile, or a file's content. Gives the result, the written `profile` and its `file`. */
export async function symbolicate(input, lookUp, { output, ...job } = {}) {
  const isContent = typeof input === 'string' || ArrayBuffer.isView(input);
  const dir = tempDir({ 'in put.json': isContent ? input : JSON.stringify(input) });
  const file = path.join(dir, 'out put.json');
  const result = await symbolicator.processProfile(
    {
      input: path.join(dir, 'in put.json'),
      tempDir: dir,
      output: { path: file, gzip: false, onlyIfImproved: false, ...output },
      ...job,
    },
    lookUp,
  );
  return { ...result, dir, file, profile: existsSync(file) ? readJson(file) : undefined };
}
