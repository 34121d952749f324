// The symbolicator has no registry: its only source is the running package. A bump must not just relabel that.
import { isCheckout, packagedSymbolicator } from '../build/package';
import { sameData } from '../digest';
import { ToolchainError } from '../error';
import { arePackagePins, packagePins, type PinPaths } from '../pins/paths';
import { pinOf } from '../pins/read';
import type { Pin, Pins } from '../pins/schema';

export async function bumpedPackage(
  name: string,
  pins: Pins,
  version: string,
  pinPaths: PinPaths,
): Promise<Pick<Pin, 'source' | 'formats'>> {
  const carried = pinOf(await packagePins(pins, pinPaths), name);
  const { source, formats } = (await packagedSymbolicator(pinPaths.packageRoot)).facts;
  if (version === carried.version) return { source, formats };
  if (!arePackagePins(pinPaths) || !isCheckout(pinPaths.packageRoot)) {
    throw new ToolchainError(
      `This profsym carries ${name} ${carried.version}, and can pin no other. For ${version}, install the profsym ` +
        `that carries it; for this one, run: profsym pins bump ${name} ${carried.version}`,
    );
  }
  if (sameData(source, carried.source)) {
    throw new ToolchainError(
      `${name} ${version} would be the same program as the pinned ${carried.version}: none of its inputs has ` +
        'changed. Change its source first.',
    );
  }
  return { source, formats };
}
