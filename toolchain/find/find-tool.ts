import { explainingFaults, FailedCheck } from '../error';
import { makeExecutable } from '../files';
import type { Host } from '../host';
import { pinOf } from '../pins/read';
import type { Pins } from '../pins/schema';
import { archivePlatform, isScript } from '../platform';
import type { InstallOptions } from '../store/install';
import { inspect, programOf, slotFor, storeDir, type Slot } from '../store/slot';
import { findPreFetched } from './pre-fetched';
import type { Origin, Tool } from './tool';
import { describeUnpinned, explicitTool, notPinned } from './unpinned';

export interface FindOptions extends InstallOptions {
  /** A program to run in place of the pinned one. */
  explicit?: string;
  /** The package's own copy, which stands in while nothing is published. */
  bundled?: string;
  requirePinned?: boolean;
}

/** Looks at an explicit path, the task's fetches, the store, the CI cache, then the archive or the source. */
export async function findTool(name: string, pins: Pins, options: FindOptions, host: Host): Promise<Tool> {
  const { explicit, bundled, requirePinned } = options;
  if (explicit && requirePinned) throw notPinned(name, `it was named by its path, ${explicit}`);
  const wayOut = `set PROFSYM_HOME to another place than ${storeDir(host.env)}`;
  return explainingFaults(`Can't get ${name}`, wayOut, async () => {
    if (explicit) return explicitTool(name, explicit, host);
    const slot = slotFor(name, pinOf(pins, name), host.env);
    const preFetched = await findPreFetched(slot, requirePinned, host);
    if (preFetched) return preFetched;

    if (!slot.archive && requirePinned) {
      const platform = archivePlatform(slot.pin.entry);
      throw notPinned(
        name,
        `they have no archive for ${platform}. Publish one, then run \`profsym pins record\``,
      );
    }
    if (!slot.archive && bundled) {
      return describeUnpinned({ name, path: bundled, origin: 'package', version: slot.pin.version }, host);
    }
    return fromStore(slot, options, host);
  });
}

async function fromStore(slot: Slot, options: FindOptions, host: Host): Promise<Tool> {
  const { name, pin, archive, entry } = slot;
  let origin: Origin = 'store';
  let found = await inspect(slot, !options.requirePinned);
  if (found.state !== 'sound') {
    const { install } = await import('../store/install');
    origin = await install(slot, options, host);
    found = await inspect(slot);
  }
  if (found.state !== 'sound' || !found.files[entry]) {
    throw new FailedCheck(`${slot.title} in ${slot.dir} holds no sound ${entry}. Check the pin's "entry".`);
  }
  const tool = { name, path: programOf(slot), version: pin.version };
  if (!isScript(entry)) await makeExecutable(tool.path);
  return archive
    ? { ...tool, digest: archive.sha256, origin, pinned: true }
    : { ...tool, digest: found.files[entry], origin: 'source-build', pinned: false };
}
