// The symbolicator has no registry: its only source is the running package. A bump must not just relabel that.
import { isCheckout, packagedSymbolicator } from '../build/package';
import { sameData } from '../digest';
import { ToolchainError } from '../error';
import { arePackagePins, packagePins, type Places } from './places';
import { pinOf } from './read';
import type { Pin, Pins } from './schema';

export async function bumpedPackage(
  name: string,
  pins: Pins,
  version: string,
  places: Places,
): Promise<Pick<Pin, 'source' | 'formats'>> {
  const carried = pinOf(await packagePins(pins, places), name);
  const { source, formats } = (await packagedSymbolicator(places.packageRoot)).facts;
  if (version === carried.version) return { source, formats };
  if (!arePackagePins(places) || !isCheckout(places.packageRoot)) {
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
