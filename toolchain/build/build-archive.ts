import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { archiveName, contentsDigest, MANIFEST_FILE, type Manifest } from '../archive/manifest';
import { pack } from '../archive/pack';
import { digestFiles } from '../digest';
import { explainingFaults, ToolchainError } from '../error';
import { inTempDir } from '../files';
import type { Host } from '../host';
import type { Places } from '../pins/places';
import { pinOf } from '../pins/read';
import { platformSchema, type Pins } from '../pins/schema';
import { archivePlatform, entryFile, isNative, PLATFORMS } from '../platform';
import { checkProgram } from './check-program';
import { takeGiven } from './given';
import type { Provenance, ReleaseJob } from './job';
import { licenseNotice } from './licenses';
import { buildForRelease } from './recipes';
import { sbom } from './sbom';

export interface BuildOptions {
  out: string;
  /** Default: this machine's. */
  platform?: string;
  /** A program that runs the platform's binaries here, such as wine. */
  runWith?: string;
  /** A ready-made program, to be packed in place of a build. */
  from?: string;
  places: Places;
}

/** Builds a tool's archive into `out`, and gives its path. */
export async function buildArchive(
  name: string,
  pins: Pins,
  options: BuildOptions,
  host: Host,
): Promise<string> {
  const { from, places } = options;
  const pin = pinOf(pins, name);
  const platform = platformSchema.safeParse(archivePlatform(pin.entry, options.platform)).data;
  if (!platform) throw new ToolchainError(`Give --platform, as one of ${PLATFORMS.join(', ')}.`);
  const file = path.resolve(options.out, archiveName(name, pin.version, platform));

  return explainingFaults(`Can't build ${name}`, 'choose another --out or TMPDIR', async () => {
    await mkdir(options.out, { recursive: true });
    await inTempDir(async (workDir) => {
      const toolDir = path.join(workDir, 'archive', name);
      const job = { name, pin, platform, workDir, toolDir, places };
      await mkdir(toolDir, { recursive: true });
      host.log.info(
        `${from ? `Packing ${from} as` : 'Building'} ${name} ${pin.version} for ${platform === 'any' ? 'all platforms' : platform}.`,
      );
      await addPapers(job, await (from ? takeGiven(job, from) : buildForRelease(job, host)));
      await checkProgram(job, options, host);
      await pack(toolDir, file, isNative(pin.entry) ? entryFile(pin.entry, platform) : undefined);
    });
    return file;
  });
}

/** The licences, the SBOM and the manifest. */
async function addPapers({ name, pin, platform, toolDir }: ReleaseJob, built: Provenance): Promise<void> {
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
