// The recipe for the symbolicator, whose source is profsym's own package. A checkout compiles it afresh.
// An installed package has no source, and carries the bundle with the facts of its build.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import type * as Esbuild from 'esbuild';
import { errorText } from '../../base';
import { canonicalJson, type FileDigests, listFiles, sha256 } from '../digest';
import { FailedCheck, ToolchainError } from '../error';
import { type Formats, formatsSchema, isPublished, type Source } from '../pins/schema';
import { readLicenseTexts } from './licenses';
import { npmComponent } from './lock-files';
import type { Component, Provenance, ReleaseSpec } from './spec';

const BUNDLE_FILE = 'symbolicator.js';
const FACTS_FILE = 'symbolicator.build.json';
const SOURCE_DIR = 'symbolicator';

const OPTIONS = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // A native import() fails where a test runner, such as jest, loads the bundle.
  supported: { 'dynamic-import': false },
  // Module paths appear in the output, and node_modules may be a link to anywhere.
  preserveSymlinks: true,
  // Given here, so that tsconfig.json is no input.
  tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: true } },
} as const;

type Facts = Provenance & { source: Source<'package'>; formats: Formats };

/** The files that a package ships for its symbolicator, by name. */
export async function bundleSymbolicator(root: string): Promise<Record<string, string>> {
  const { bundle, facts } = await compile(root);
  return { [BUNDLE_FILE]: bundle, [FACTS_FILE]: JSON.stringify(facts) };
}

export const isCheckout = (root: string): boolean => existsSync(path.join(root, SOURCE_DIR));

export async function packagedSymbolicator(root: string): Promise<{ bundle: string; facts: Facts }> {
  if (isCheckout(root)) return compile(root);
  const read = (name: string): Promise<string> => readFile(path.join(root, 'dist', name), 'utf8');
  return { bundle: await read(BUNDLE_FILE), facts: JSON.parse(await read(FACTS_FILE)) as Facts };
}

export async function releasePackage(spec: ReleaseSpec, source: Source<'package'>): Promise<Provenance> {
  const { name, pin } = spec;
  const { bundle, facts } = await packagedSymbolicator(spec.pinPaths.packageRoot);
  if (isPublished(pin) && facts.source.inputs !== source.inputs) {
    throw new FailedCheck(changedInputs(name, pin.version));
  }
  await writeFile(path.join(spec.toolDir, pin.entry), bundle, { flag: 'wx' });
  // Or else a "type": "module" in any folder above would make Node misread the bundle.
  await writeFile(path.join(spec.toolDir, 'package.json'), '{ "type": "commonjs" }\n');
  return { ...facts, tool: { ...facts.tool, name, version: pin.version } };
}

export const changedInputs = (
  name: string,
  version: string,
  next = `Give it a new version: profsym pins bump ${name} VERSION`,
): string => `The inputs of ${name} have changed since ${version} was published. ${next}`;

async function compile(root: string): Promise<{ bundle: string; facts: Facts }> {
  let esbuild: typeof Esbuild;
  let main, formats;
  try {
    esbuild = createRequire(path.join(root, 'package.json'))('esbuild') as typeof Esbuild;
    const common = {
      ...OPTIONS,
      absWorkingDir: root,
      write: false,
      metafile: true,
      logLevel: 'silent',
    } as const;
    main = await esbuild.build({ ...common, entryPoints: [`${SOURCE_DIR}/main.ts`] });
    formats = await esbuild.build({ ...common, entryPoints: [`${SOURCE_DIR}/interface/formats.ts`] });
  } catch (error) {
    throw new ToolchainError(
      `Can't compile the symbolicator in ${root} (has \`npm ci\` run?): ${errorText(error)}`,
    );
  }
  const module = { exports: { FORMATS: undefined } };
  runInNewContext(formats.outputFiles[0].text, { module });

  const bundled = Object.keys(main.metafile.inputs);
  const inputs = { esbuild: esbuild.version, options: OPTIONS, files: await digestInputs(root, bundled) };
  const packages = new Set(
    bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const { license, licenseTexts } = await readPackage(root);
  const facts: Facts = {
    source: { kind: 'package', inputs: sha256(canonicalJson(inputs)) },
    formats: formatsSchema.parse(module.exports.FORMATS),
    inputs,
    tool: { name: SOURCE_DIR, version: '', license, licenseTexts },
    dependencies: await Promise.all([...packages].map((dir) => readPackage(path.join(root, dir)))),
  };
  return { bundle: main.outputFiles[0].text, facts };
}

/** The source, the licence, and every file of a dependency that is bundled. Line ends don't count. */
async function digestInputs(root: string, bundled: string[]): Promise<FileDigests> {
  const own = (await listFiles(root, `${SOURCE_DIR}/`)).map(({ name }) => name);
  const digests: FileDigests = {};
  for (const name of [...own.filter((file) => file.endsWith('.ts')), ...bundled, 'LICENSE'].sort()) {
    digests[name] ??= sha256((await readFile(path.join(root, name), 'utf8')).replaceAll('\r\n', '\n'));
  }
  return digests;
}

async function readPackage(dir: string): Promise<Component> {
  const { name, version, license } = JSON.parse(await readFile(path.join(dir, 'package.json'), 'utf8'));
  return { ...npmComponent(name, version, license), licenseTexts: await readLicenseTexts(dir) };
}
