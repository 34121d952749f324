import path from 'node:path';
import { digestFile } from '../digest';
import { FailedCheck, messageOf, ToolchainError } from '../error';
import type { Host } from '../host';
import { arePackagePins } from '../pins/places';
import { describeOutdated, MODULE, packagedDir } from '../pins/samply';
import type { Pin } from '../pins/schema';
import type { StoreOptions } from './from-store';
import type { Tool } from './tool';

/** The module that the package carries, checked by the pin's digest on every use. */
export async function packagedModule(
  { pin, outdated }: { pin: Pin; outdated?: Pin },
  { places, requirePinned }: StoreOptions,
  host: Host,
): Promise<Tool> {
  if (outdated && requirePinned) {
    throw new ToolchainError(`--require-pinned refuses ${MODULE}. ${describeOutdated(pin, places)}`);
  }
  if (outdated) host.log.warn(`The package's ${MODULE} runs unpinned. ${describeOutdated(pin, places)}`);

  const file = path.join(packagedDir(places), pin.entry);
  const digest = await digestFile(file).catch((error: unknown) => {
    throw new FailedCheck(`Can't read the package's ${MODULE}: ${messageOf(error)}. Install profsym again.`);
  });
  if (digest !== pin.packaged) {
    const orBump = `, or if the pins come from another release, run \`profsym pins bump ${MODULE} ${pin.version}\``;
    throw new FailedCheck(
      `Checksum mismatch: ${file} is not the pinned ${MODULE}.\n` +
        `  expected SHA-256 ${pin.packaged}\n  received SHA-256 ${digest}\n` +
        `Install profsym again${arePackagePins(places) ? '' : orBump}.`,
    );
  }
  return { name: MODULE, path: file, version: pin.version, digest, origin: 'package', pinned: !outdated };
}
