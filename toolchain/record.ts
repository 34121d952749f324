import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Context, errorText, withoutSecrets } from '../base';
import type { Manifest } from './archive/manifest';
import { measureArchive } from './archive/measure';
import { changedInputs } from './build/package';
import { sameData } from './digest';
import { FailedCheck, ToolchainError } from './error';
import { isPublished, locationSchema, type Pin, type Pins } from './pins/schema';
import { entryFile } from './platform';

/** Gives the pins with every archive in `dir` that is of a pinned version, and a line on each. */
export async function recordArchives(
  old: Pins,
  dir: string,
  baseUrls: string[],
  context: Context,
): Promise<{ pins: Pins; recorded: string[] }> {
  const bases = baseUrls.map(asBase);
  const names = await readdir(dir).catch((error: unknown) => {
    throw new ToolchainError(
      `Can't read ${dir}: ${errorText(error)}. Give the --out of \`profsym toolchain build\`.`,
    );
  });
  const pins = structuredClone(old);
  const recorded = [];
  for (const name of names.filter((file) => file.endsWith('.tar.gz')).sort()) {
    const { manifest, files, ...measured } = await measureArchive(path.join(dir, name));
    const pin = manifest && Object.hasOwn(pins.tools, manifest.tool) ? pins.tools[manifest.tool] : undefined;
    if (!manifest || pin?.version !== manifest.version) {
      const why = manifest ? `${manifest.tool} ${manifest.version} is not pinned` : 'it has no manifest';
      context.log.warn(`${name} is left out: ${why}.`);
      continue;
    }
    const { tool, version, platform, given } = manifest;
    if (!files.includes(entryFile(pin.entry, platform))) {
      throw new FailedCheck(
        `${name} holds no ${entryFile(pin.entry, platform)}. Build it again from these pins.`,
      );
    }
    takeSource(pin, manifest, name);
    const earlier = pin.archives?.[platform]?.sha256;
    if (earlier && earlier !== measured.sha256) {
      context.log.warn(`${name} replaces a published archive of the same version, ${earlier}.`);
    }
    const locations = bases.map(
      (base) => `${base}/${/^(task|index):/.test(base) ? name : encodeURIComponent(name)}`,
    );
    pin.archives = { ...pin.archives, [platform]: { ...measured, given, locations } };
    recorded.push(`${tool} ${version} ${platform} ${measured.sha256}${given ? ' (given)' : ''}`);
  }
  if (recorded.length === 0) {
    throw new ToolchainError(
      `${dir} holds no archive of a pinned version. Run \`profsym toolchain build TOOL --out ${dir}\`.`,
    );
  }
  return { pins, recorded };
}

function asBase(given: string): string {
  const url = path.isAbsolute(given) ? pathToFileURL(given).href : given;
  if (!locationSchema.safeParse(url).success || withoutSecrets(url) !== url) {
    throw new ToolchainError(
      '--base-url must be an http(s) or file URL with no password and no query, task:ID/FOLDER or index:NAMESPACE/FOLDER.',
    );
  }
  return url.replace(/\/+$/, '');
}

/** Until it is published, the symbolicator's source may move. Every other source must be the pinned one. */
function takeSource(pin: Pin, manifest: Manifest, file: string): void {
  const isOurs = pin.source.kind === 'package' && manifest.source.kind === 'package';
  if (isOurs && !isPublished(pin)) pin.source = manifest.source;
  if (!sameData(pin.source, manifest.source)) {
    throw new FailedCheck(
      isOurs
        ? changedInputs(manifest.tool, pin.version)
        : `${file} was built from another source than the pin names. Build it again from these pins.`,
    );
  }
  pin.formats = manifest.formats ?? pin.formats;
}
