import type { PinPaths } from '../../toolchain';
import type { ToolOptions } from './options';
import { PACKAGE_ROOT, packageFile } from './package-files';

export const pinsFile = (options: ToolOptions): string => options.pins ?? packageFile('pins.json');

export const pinPathsOf = (options: ToolOptions): PinPaths => ({
  pinsFile: pinsFile(options),
  packageRoot: PACKAGE_ROOT,
});
