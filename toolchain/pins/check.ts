import { changedInputs, packagedSymbolicator } from '../build/package';
import { sameData } from '../digest';
import { FailedCheck } from '../error';
import type { Host } from '../host';
import { checkLocations, checkNames, checkPlatforms, checkUpstream } from './check-archives';
import { checkModule, REBUILD } from './check-module';
import { isBesidePins, localInputsOf, readPinnedInput } from './local-inputs';
import { arePackagePins, packagePins, type Places } from './places';
import { pinOf } from './read';
import { describeMismatch, MODULE, SAMPLY } from './samply';
import { isPublished, type Formats, type Pin, type Pins } from './schema';

export interface CheckOptions {
  places: Places;
  /** The platforms that a published tool must have. */
  platforms?: string[];
  /** Downloads every location too. */
  online?: boolean;
  /** The version, by family of format, that the symbolicator must read. */
  reads?: Record<string, number | undefined>;
}

/** What is wrong with the pins: a message for each thing. */
export async function checkPins(pins: Pins, options: CheckOptions, host: Host): Promise<string[]> {
  const problems = [];
  for (const [name, pin] of Object.entries(pins.tools)) {
    problems.push(...checkPlatforms(name, pin, options.platforms, host), ...checkNames(name, pin));
    problems.push(...(await checkLocalInputs(name, pin, options.places, host)));
    if (pin.source.kind === 'package') problems.push(...(await checkPackage(name, pins, options, host)));
    if (options.online)
      problems.push(...(await checkLocations(name, pin, host)), ...(await checkUpstream(name, pin, host)));
  }
  problems.push(...(await checkModule(pins, options.places)));
  const mismatch = await describeMismatch(pins, options.places);
  if (mismatch) host.log.info(mismatch);
  if (Object.values(options.reads ?? {}).some(Boolean)) {
    const { version, formats } = pinOf(pins, 'symbolicator');
    problems.push(...checkFormats(version, formats, options));
  }
  return [...new Set(problems)];
}

async function checkLocalInputs(name: string, pin: Pin, places: Places, host: Host): Promise<string[]> {
  const problems = [];
  const isOurs = arePackagePins(places) && [SAMPLY, MODULE].includes(name);
  for (const input of localInputsOf(pin.source)) {
    try {
      await readPinnedInput(input, { name, pin, places }, isOurs ? REBUILD : undefined);
    } catch (error) {
      if (!(error instanceof FailedCheck)) throw error;
      // A user's pins may stay at what an earlier release built, whose files this package no longer has.
      const isUsers = arePackagePins(places) || isBesidePins(input[0], places);
      if (isUsers || !isPublished(pin)) problems.push(error.message);
      else host.log.info(`${name} can't be built again: this profsym lacks the pinned ${input[0]}.`);
    }
  }
  return problems;
}

async function checkPackage(name: string, pins: Pins, options: CheckOptions, host: Host): Promise<string[]> {
  const pin = pins.tools[name];
  const { facts } = await packagedSymbolicator(options.places.packageRoot);
  const carried = (await packagePins(pins, options.places)).tools[name]?.version ?? pin.version;
  const refresh = `profsym pins bump ${name} ${carried}`;
  if (sameData(facts.source, pin.source)) {
    if (sameData(pin.formats, facts.formats)) return [];
    return [`The pin of ${name} names other formats than its source has. Refresh it: ${refresh}`];
  }
  if (isPublished(pin)) {
    // A user's own pins may stay at an earlier release, whose inputs this package no longer has.
    const { gt } = (await import('semver')).default;
    return gt(carried, pin.version) ? [] : [changedInputs(name, pin.version)];
  }
  host.log.info(`${name} is not published, and its inputs have changed. To refresh the pin: ${refresh}`);
  // Jobs run the package's bundle, whatever the stale pin promises.
  return checkFormats(carried, facts.formats, options);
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
