// A bump tries the patches on the new source. It downloads that source, and compiles nothing.
import { type Context, withWorkDir } from '../../base';
import { checkOutPatched } from '../build/git';
import { StalePatch } from '../build/patch';
import { unpackPatched } from '../build/patched-crates';
import { FailedCheck } from '../error';
import { locateInput, withFreshDigests } from '../pins/local-inputs';
import type { PinPaths } from '../pins/paths';
import { sameRecipe } from '../pins/samply';
import { patchesOf, type Pin } from '../pins/schema';

/** `next` with its files' present digests, and without the patches that were `dropped`, each for its reason. */
export async function withCurrentPatches(
  name: string,
  old: Pin,
  next: Pin,
  { pinPaths, dropStalePatches }: { pinPaths: PinPaths; dropStalePatches?: boolean },
  context: Context,
): Promise<{ pin: Pin; dropped: Record<string, string> }> {
  const missing = patchesOf(next.source).filter(([file]) => !locateInput(file, pinPaths));
  const dropped = Object.fromEntries(missing.map(([file]) => [file, 'its file is gone']));
  for (;;) {
    const pin = { ...next, source: await withFreshDigests(without(dropped, next.source), pinPaths) };
    // A stale patch may have been applied in part, so the rest are tried afresh.
    const stale = sameRecipe(pin, old) ? undefined : await firstStalePatch(name, pin, pinPaths, context);
    if (stale) dropped[stale.patch] = stale.reason;
    else if (dropStalePatches || Object.keys(dropped).length === 0) return { pin, dropped };
    else throw refusal(`${name} ${pin.version}`, dropped);
  }
}

function without(dropped: Record<string, string>, source: Pin['source']): Pin['source'] {
  if (source.kind === 'package') return source;
  const kept = patchesOf(source).filter(([file]) => !Object.hasOwn(dropped, file));
  return { ...source, patches: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

async function firstStalePatch(
  name: string,
  pin: Pin,
  pinPaths: PinPaths,
  context: Context,
): Promise<StalePatch | undefined> {
  const { source } = pin;
  if (source.kind === 'package' || !source.patches) return undefined;
  try {
    await withWorkDir<unknown>((workDir) => {
      const spec = { name, pin, pinPaths, workDir, instead: 'bump it on a machine that has it' };
      return source.kind === 'crate'
        ? unpackPatched(spec, source, context)
        : checkOutPatched(spec, source, context);
    });
    return undefined;
  } catch (error) {
    if (error instanceof StalePatch) return error;
    throw error;
  }
}

function refusal(title: string, stale: Record<string, string>): FailedCheck {
  const lines = Object.entries(stale).map(([file, why]) => `  ${file}: ${why}\n`);
  return new FailedCheck(
    `These patches no longer apply to ${title}, so the pins are unchanged:\n${lines.sort().join('')}` +
      'Rewrite them, or if that version has their fixes, add --drop-stale-patches.',
  );
}
