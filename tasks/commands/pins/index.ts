import path from 'node:path';
import type { Context } from '../../../base';
import {
  bumpPin,
  checkPins,
  describeBump,
  describeMismatch,
  describePin,
  FailedCheck,
  formatPins,
  MalformedPins,
  type Pins,
  recordArchives,
  writePins,
} from '../../../toolchain';
import type { ToolOptions } from '../../tools/options';
import { loadPins, pinPathsOf, pinsFile } from '../../tools/pins';
import { tryBump } from './trial';
import { describeTrial } from './trial-outcome';

interface BumpFlags extends ToolOptions {
  dryRun?: boolean;
  json?: boolean;
  allowDowngrade?: boolean;
  dropStalePatches?: boolean;
  revision?: string;
  try?: string[];
  symbols?: string[];
}

export async function show(_context: Context, options: ToolOptions & { json?: boolean }): Promise<void> {
  const pins = await loadPins(options);
  if (options.json) return console.log(formatPins(pins).trimEnd());
  for (const [name, pin] of Object.entries(pins.tools)) {
    const { Version, ...facts } = describePin(pin);
    console.log(`${name} ${Version}`);
    for (const [label, text] of Object.entries(facts)) console.log(`  ${label.padEnd(9)} ${text}`);
  }
}

export async function check(
  context: Context,
  options: ToolOptions & {
    online?: boolean;
    platform?: string[];
    geckoVersion?: number;
    processedVersion?: number;
  },
): Promise<void> {
  const file = pinsFile(options);
  const reads = { gecko: options.geckoVersion, processed: options.processedVersion };
  const pins = await loadPins(options).catch((error: unknown) => {
    throw error instanceof MalformedPins ? new FailedCheck(error.message) : error;
  });
  const problems = await checkPins(
    pins,
    { pinPaths: pinPathsOf(options), online: options.online, platforms: options.platform, reads },
    context,
  );
  if (problems.length > 0) throw new FailedCheck([`${file} fails its check:`, ...problems].join('\n'));
  console.log(`${file} is sound.`);
}

export async function bump(
  context: Context,
  tool: string,
  version: string,
  options: BumpFlags,
): Promise<void> {
  const oldPins = await loadPins(options);
  const pinPaths = pinPathsOf(options);
  const bumped = await bumpPin(tool, oldPins, version, { ...options, pinPaths }, context);
  const { before, after, dropped } = bumped;
  const pins = { ...oldPins, tools: { ...oldPins.tools, [tool]: after } };
  const trial =
    options.try && (await tryBump(tool, [oldPins, pins], { ...options, paths: options.try }, context));
  const worse = trial?.filter(({ change }) => change === 'worse') ?? [];
  const written = after !== before && !options.dryRun && worse.length === 0;
  if (written) await save(pins, options, context);

  const mismatch = ['samply', 'samply-wasm'].includes(tool)
    ? await describeMismatch(pins, pinPaths)
    : undefined;
  const summary = describeBump(tool, bumped, mismatch) + (trial ? `\n\n${describeTrial(trial)}` : '');
  const json = JSON.stringify({ version: 1, tool, before, after, dropped, written, trial, summary }, null, 2);
  console.log(options.json ? json : summary);
  if (worse.length > 0) {
    throw new FailedCheck(
      `${tool} ${after.version} does worse on ${worse.length} of the profiles, so the pins are unchanged. ` +
        'To pin it all the same, leave out --try.',
    );
  }
  if (options.dryRun) context.log.info('This was a dry run: the pins are unchanged.');
}

export async function record(
  context: Context,
  dir: string,
  options: ToolOptions & { baseUrl: string[] },
): Promise<void> {
  const oldPins = await loadPins(options);
  const { pins, recorded } = await recordArchives(oldPins, dir, options.baseUrl, context);
  await save(pins, options, context);
  for (const line of recorded) console.log(`Pinned ${line}`);
}

async function save(pins: Pins, options: ToolOptions, { log }: Context): Promise<void> {
  const file = pinsFile(options);
  await writePins(file, pins);
  if (!options.pins && file.split(path.sep).includes('node_modules')) {
    log.warn(`The next install will overwrite ${file}. Keep a copy of your own, and name it with --pins.`);
  }
}
