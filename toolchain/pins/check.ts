import path from 'node:path';
import { changedInputs, packagedSymbolicator } from '../build/package';
import { canonicalJson } from '../digest';
import { downloadFrom } from '../download/archive';
import { ToolchainError } from '../error';
import { inTempDir } from '../files';
import type { Host } from '../host';
import { ANY, isScript, PLATFORMS } from '../platform';
import { pinOf, readPins } from './read';
import { archivesOf, isPublished, type Pin, type Pins, type Source } from './schema';

export interface CheckOptions {
  packageRoot: string;
  /** Downloads every location too. */
  online?: boolean;
  /** The version, by family of format, that the symbolicator must read. */
  reads?: Record<string, number | undefined>;
}

/** What is wrong with the pins: a message for each thing. */
export async function checkPins(pins: Pins, options: CheckOptions, host: Host): Promise<string[]> {
  const problems = [];
  for (const [name, pin] of Object.entries(pins.tools)) {
    const { source } = pin;
    problems.push(...checkPlatforms(name, pin));
    if (source.kind === 'package') problems.push(...(await checkInputs(name, pin, source, options, host)));
    if (options.online) problems.push(...(await checkLocations(pin, host)));
  }
  for (const [family, version] of Object.entries(options.reads ?? {})) {
    if (version !== undefined) problems.push(...checkFormat(pinOf(pins, 'symbolicator'), family, version));
  }
  return problems;
}

function checkPlatforms(name: string, pin: Pin): string[] {
  const published = archivesOf(pin).map(([platform]) => platform);
  const missing = (isScript(pin.entry) ? [ANY] : PLATFORMS).filter((one) => !published.includes(one));
  if (published.length === 0 || missing.length === 0) return [];
  return [
    `${name} ${pin.version} is published for ${published.join(', ')}, but not for ${missing.join(', ')}. ` +
      'Build what is missing, then run `profsym pins record`.',
  ];
}

async function checkInputs(
  name: string,
  pin: Pin,
  source: Source<'package'>,
  { packageRoot }: CheckOptions,
  host: Host,
): Promise<string[]> {
  const { facts } = await packagedSymbolicator(packageRoot);
  const refresh = `profsym pins bump ${name} ${pin.version}`;
  const changed = facts.source.inputs !== source.inputs;
  if (changed && isPublished(pin)) {
    return (await packageIsNewer(name, pin, packageRoot)) ? [] : [changedInputs(name, pin.version)];
  }
  if (canonicalJson(pin.formats) !== canonicalJson(facts.formats)) {
    return [`The pin of ${name} names other formats than its source has. Refresh it: ${refresh}`];
  }
  if (changed)
    host.log.info(`${name} is not published, and its inputs have changed. To refresh the pin: ${refresh}`);
  return [];
}

/** A user's own pins may stay at an earlier release, whose inputs this package no longer has. */
async function packageIsNewer(name: string, pin: Pin, packageRoot: string): Promise<boolean> {
  const { default: gt } = await import('semver/functions/gt');
  const own = (await readPins(path.join(packageRoot, 'pins.json'))).tools[name];
  return own !== undefined && gt(own.version, pin.version);
}

function checkFormat({ version, formats }: Pin, family: string, wanted: number): string[] {
  const range = formats?.reads[family];
  if (range && wanted >= range.min && wanted <= range.max) return [];
  return [
    `The pinned symbolicator ${version} reads ${range ? `${family} formats ${range.min} to ${range.max}` : `no ${family} format`}, ` +
      `not ${wanted}. Pin one that does, before any build writes format ${wanted}: profsym pins bump symbolicator VERSION`,
  ];
}

function checkLocations(pin: Pin, host: Host): Promise<string[]> {
  return inTempDir(async (dir) => {
    const problems = [];
    for (const [, archive] of archivesOf(pin)) {
      for (const location of archive.locations) {
        try {
          await downloadFrom(location, archive, path.join(dir, 'archive'), host);
        } catch (error) {
          if (!(error instanceof ToolchainError)) throw error;
          problems.push(`A location does not serve its archive: ${error.message}`);
        }
      }
    }
    return problems;
  });
}
