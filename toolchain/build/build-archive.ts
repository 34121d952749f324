import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, realPath, withWorkDir } from '../../base';
import { archiveName, contentsDigest, type Manifest, MANIFEST_FILE } from '../archive/manifest';
import { pack } from '../archive/pack';
import { digestFiles } from '../digest';
import { explainFileErrors, ToolchainError } from '../error';
import type { PinPaths } from '../pins/paths';
import { pinOf } from '../pins/read';
import { type Pins, platformSchema } from '../pins/schema';
import { archivePlatform, entryFile, isNative, PLATFORMS } from '../platform';
import { checkProgram } from './check-program';
import { takeGiven } from './given';
import { licenseNotice } from './licenses';
import { buildForRelease } from './recipes';
import { sbom } from './sbom';
import type { Provenance, ReleaseSpec } from './spec';

export interface BuildOptions {
  out: string;
  /** Default: this machine's. */
  platform?: string;
  /** A program that runs the platform's binaries here, such as wine. */
  runWith?: string;
  /** A ready-made program, to be packed in place of a build. */
  from?: string;
  pinPaths: PinPaths;
}

/** Builds a tool's archive into `out`, and gives its path. */
export async function buildArchive(
  name: string,
  pins: Pins,
  options: BuildOptions,
  context: Context,
): Promise<string> {
  const { from, pinPaths } = options;
  const pin = pinOf(pins, name);
  const platform = platformSchema.safeParse(archivePlatform(pin.entry, options.platform)).data;
  if (!platform) throw new ToolchainError(`Give --platform, as one of ${PLATFORMS.join(', ')}.`);
  const file = path.resolve(options.out, archiveName(name, pin.version, platform));

  return explainFileErrors(`Can't build ${name}`, 'choose another --out or TMPDIR', async () => {
    await mkdir(options.out, { recursive: true });
    await withWorkDir(async (dir) => {
      // Compilers see it without symbolic links, and only so can it be kept out of the program.
      const workDir = realPath(dir);
      const toolDir = path.join(workDir, 'archive', name);
      const spec = { name, pin, platform, workDir, toolDir, pinPaths };
      await mkdir(toolDir, { recursive: true });
      context.log.info(
        `${from ? `Packing ${from} as` : 'Building'} ${name} ${pin.version} for ${platform === 'any' ? 'all platforms' : platform}.`,
      );
      await addMetadata(spec, await (from ? takeGiven(spec, from) : buildForRelease(spec, context)));
      await checkProgram(spec, options, context);
      await pack(toolDir, file, isNative(pin.entry) ? entryFile(pin.entry, platform) : undefined);
    });
    return file;
  });
}

/** The licences, the SBOM and the manifest. */
async function addMetadata({ name, pin, platform, toolDir }: ReleaseSpec, built: Provenance): Promise<void> {
  const write = (file: string, text: string): Promise<void> => writeFile(path.join(toolDir, file), text);
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const byId = new Map(built.dependencies.map((one) => [`${one.name} ${one.version}`, one]));
  const dependencies = [...byId.keys()].sort().map((id) => byId.get(id)!);

  await write('LICENSES.txt', licenseNotice([built.tool, ...dependencies]));
  await write('sbom.cdx.json', json(sbom(built.tool, dependencies)));
  const { source, given, formats, inputs } = built;
  const contents = contentsDigest(await digestFiles(toolDir));
  const manifest: Manifest = {
    manifestVersion: 1,
    tool: name,
    version: pin.version,
    platform,
    source,
    given,
    formats,
    inputs,
    contents,
  };
  await write(MANIFEST_FILE, json(manifest));
}
