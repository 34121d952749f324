import type { Context } from '../../base';
import { changedInputs, packagedSymbolicator } from '../build/package';
import { sameData } from '../digest';
import { FailedCheck } from '../error';
import { isBesidePins, localInputsOf, readPinnedInput } from '../pins/local-inputs';
import { arePackagePins, packagePins, type PinPaths } from '../pins/paths';
import { pinOf } from '../pins/read';
import { describeMismatch, SAMPLY, SAMPLY_WASM } from '../pins/samply';
import { type Formats, isPublished, type Pin, type Pins } from '../pins/schema';
import { checkLocations, checkNames, checkPlatforms, checkUpstream } from './archives';
import { checkWasm, REBUILD } from './wasm';

export interface CheckOptions {
  pinPaths: PinPaths;
  /** The platforms that a published tool must have. */
  platforms?: string[];
  /** Downloads every location too. */
  online?: boolean;
  /** The version, by family of format, that the symbolicator must read. */
  reads?: Record<string, number | undefined>;
}

/** What is wrong with the pins: a message for each thing. */
export async function checkPins(pins: Pins, options: CheckOptions, context: Context): Promise<string[]> {
  const problems = [];
  for (const [name, pin] of Object.entries(pins.tools)) {
    problems.push(...checkPlatforms(name, pin, options.platforms, context), ...checkNames(name, pin));
    problems.push(...(await checkLocalInputs(name, pin, options.pinPaths, context)));
    if (pin.source.kind === 'package') problems.push(...(await checkPackage(name, pins, options, context)));
    if (options.online)
      problems.push(
        ...(await checkLocations(name, pin, context)),
        ...(await checkUpstream(name, pin, context)),
      );
  }
  problems.push(...(await checkWasm(pins, options.pinPaths)));
  const mismatch = await describeMismatch(pins, options.pinPaths);
  if (mismatch) context.log.info(mismatch);
  if (Object.values(options.reads ?? {}).some(Boolean)) {
    const { version, formats } = pinOf(pins, 'symbolicator');
    problems.push(...checkFormats(version, formats, options));
  }
  return [...new Set(problems)];
}

async function checkLocalInputs(
  name: string,
  pin: Pin,
  pinPaths: PinPaths,
  context: Context,
): Promise<string[]> {
  const problems = [];
  const isOurs = arePackagePins(pinPaths) && [SAMPLY, SAMPLY_WASM].includes(name);
  for (const input of localInputsOf(pin.source)) {
    try {
      await readPinnedInput(input, { name, pin, pinPaths }, isOurs ? REBUILD : undefined);
    } catch (error) {
      if (!(error instanceof FailedCheck)) throw error;
      // A user's pins may stay at what an earlier release built, whose files this package no longer has.
      const isUsers = arePackagePins(pinPaths) || isBesidePins(input[0], pinPaths);
      if (isUsers || !isPublished(pin)) problems.push(error.message);
      else context.log.info(`${name} can't be built again: this profsym lacks the pinned ${input[0]}.`);
    }
  }
  return problems;
}

async function checkPackage(
  name: string,
  pins: Pins,
  options: CheckOptions,
  context: Context,
): Promise<string[]> {
  const pin = pins.tools[name];
  const { facts } = await packagedSymbolicator(options.pinPaths.packageRoot);
  const carried = (await packagePins(pins, options.pinPaths)).tools[name]?.version ?? pin.version;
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
  context.log.info(`${name} is not published, and its inputs have changed. To refresh the pin: ${refresh}`);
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
