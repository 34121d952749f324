import path from 'node:path';
import { changedInputs, packagedSymbolicator } from '../build/package';
import { canonicalJson } from '../digest';
import type { Host } from '../host';
import { checkLocations, checkNames, checkPlatforms } from './check-archives';
import { pinOf, readPins } from './read';
import { isPublished, type Formats, type Pin, type Pins } from './schema';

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
    problems.push(...checkPlatforms(name, pin), ...checkNames(name, pin));
    if (pin.source.kind === 'package') problems.push(...(await checkPackage(name, pin, options, host)));
    if (options.online) problems.push(...(await checkLocations(name, pin, host)));
  }
  if (Object.values(options.reads ?? {}).some(Boolean)) {
    const { version, formats } = pinOf(pins, 'symbolicator');
    problems.push(...checkFormats(version, formats, options));
  }
  return [...new Set(problems)];
}

async function checkPackage(name: string, pin: Pin, options: CheckOptions, host: Host): Promise<string[]> {
  const { facts } = await packagedSymbolicator(options.packageRoot);
  const refresh = `profsym pins bump ${name} ${pin.version}`;
  if (canonicalJson(facts.source) === canonicalJson(pin.source)) {
    if (canonicalJson(pin.formats) === canonicalJson(facts.formats)) return [];
    return [`The pin of ${name} names other formats than its source has. Refresh it: ${refresh}`];
  }
  if (isPublished(pin)) {
    return (await packageIsNewer(name, pin, options.packageRoot)) ? [] : [changedInputs(name, pin.version)];
  }
  host.log.info(`${name} is not published, and its inputs have changed. To refresh the pin: ${refresh}`);
  // Jobs run the package's bundle, whatever the stale pin promises.
  return checkFormats(pin.version, facts.formats, options);
}

/** A user's own pins may stay at an earlier release, whose inputs this package no longer has. */
async function packageIsNewer(name: string, pin: Pin, packageRoot: string): Promise<boolean> {
  const { gt } = (await import('semver')).default;
  const own = (await readPins(path.join(packageRoot, 'pins.json'))).tools[name];
  return own !== undefined && gt(own.version, pin.version);
}

function checkFormats(version: string, formats: Formats | undefined, { reads = {} }: CheckOptions): string[] {
  return Object.entries(reads).flatMap(([family, wanted]) => {
    const range = formats?.reads[family];
    if (wanted === undefined || (range && wanted >= range.min && wanted <= range.max)) return [];
    const known = range ? `${family} formats ${range.min} to ${range.max}` : `no ${family} format`;
    return (
      `The pinned symbolicator ${version} reads ${known}, not ${wanted}. Pin one that does, ` +
      `before any build writes format ${wanted}: profsym pins bump symbolicator VERSION`
    );
  });
}
