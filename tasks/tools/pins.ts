import type { Places } from '../../toolchain';
import type { ToolOptions } from './options';
import { PACKAGE_ROOT, packageFile } from './package-files';

export const pinsFile = (options: ToolOptions): string => options.pins ?? packageFile('pins.json');

export const placesOf = (options: ToolOptions): Places => ({
  pinsFile: pinsFile(options),
  packageRoot: PACKAGE_ROOT,
});
