import { realpathSync } from 'node:fs';
import path from 'node:path';
import { readPins } from './read';
import type { Pins } from './schema';

/** Where the pins in use lie, and profsym's own package. */
export interface PinPaths {
  pinsFile: string;
  packageRoot: string;
}

const packagePinsFile = ({ packageRoot }: PinPaths): string => path.join(packageRoot, 'pins.json');

/** Whether the pins in use are the package's, and not a user's copy. */
export const arePackagePins = (pinPaths: PinPaths): boolean =>
  realpathSync(pinPaths.pinsFile) === realpathSync(packagePinsFile(pinPaths));

/** The pins that say what this package carries. `inUse` saves reading them twice. */
export const packagePins = async (inUse: Pins, pinPaths: PinPaths): Promise<Pins> =>
  arePackagePins(pinPaths) ? inUse : readPins(packagePinsFile(pinPaths));
