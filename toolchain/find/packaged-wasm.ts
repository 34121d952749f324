import path from 'node:path';
import { type Context, digestFile, errorText } from '../../base';
import { FailedCheck, ToolchainError } from '../error';
import { arePackagePins } from '../pins/paths';
import { describeOutdated, packagedDir, SAMPLY_WASM } from '../pins/samply';
import type { Pin } from '../pins/schema';
import type { StoreOptions } from './from-store';
import type { Tool } from './tool';

/** The module that the package carries, checked by the pin's digest on every use. */
export async function packagedWasm(
  { pin, outdated }: { pin: Pin; outdated?: Pin },
  { pinPaths, requirePinned }: StoreOptions,
  context: Context,
): Promise<Tool> {
  if (outdated && requirePinned) {
    throw new ToolchainError(`--require-pinned refuses ${SAMPLY_WASM}. ${describeOutdated(pin, pinPaths)}`);
  }
  if (outdated)
    context.log.warn(`The package's ${SAMPLY_WASM} runs unpinned. ${describeOutdated(pin, pinPaths)}`);

  const file = path.join(packagedDir(pinPaths), pin.entry);
  const digest = await digestFile(file).catch((error: unknown) => {
    throw new FailedCheck(
      `Can't read the package's ${SAMPLY_WASM}: ${errorText(error)}. Install profsym again.`,
    );
  });
  if (digest !== pin.packaged) {
    const orBump = `, or if the pins come from another release, run \`profsym pins bump ${SAMPLY_WASM} ${pin.version}\``;
    throw new FailedCheck(
      `Checksum mismatch: ${file} is not the pinned ${SAMPLY_WASM}.\n` +
        `  expected SHA-256 ${pin.packaged}\n  received SHA-256 ${digest}\n` +
        `Install profsym again${arePackagePins(pinPaths) ? '' : orBump}.`,
    );
  }
  return {
    name: SAMPLY_WASM,
    path: file,
    version: pin.version,
    digest,
    origin: 'package',
    pinned: !outdated,
  };
}
