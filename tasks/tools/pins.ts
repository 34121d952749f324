import { type PinPaths, type Pins, readPins } from '../../toolchain';
import type { ToolOptions } from './options';
import { PACKAGE_ROOT, packageFile } from './package-files';

export const pinsFile = (options: ToolOptions): string => options.pins ?? packageFile('pins.json');

export const loadPins = (options: ToolOptions): Promise<Pins> => readPins(pinsFile(options));

export const pinPathsOf = (options: ToolOptions): PinPaths => ({
  pinsFile: pinsFile(options),
  packageRoot: PACKAGE_ROOT,
});

/** The options as the toolchain takes them. */
export function withPinPaths<Options extends ToolOptions>(
  options: Options,
): Options & { pinPaths: PinPaths } {
  return { ...options, pinPaths: pinPathsOf(options) };
}
