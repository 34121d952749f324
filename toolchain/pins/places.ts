import { realpathSync } from 'node:fs';
import path from 'node:path';
import { readPins } from './read';
import type { Pins } from './schema';

/** Where the pins in use lie, and profsym's own package. */
export interface Places {
  pinsFile: string;
  packageRoot: string;
}

const packagePinsFile = ({ packageRoot }: Places): string => path.join(packageRoot, 'pins.json');

/** Whether the pins in use are the package's, and not a user's copy. */
export const arePackagePins = (places: Places): boolean =>
  realpathSync(places.pinsFile) === realpathSync(packagePinsFile(places));

/** The pins that say what this package carries. `inUse` saves reading them twice. */
export const packagePins = async (inUse: Pins, places: Places): Promise<Pins> =>
  arePackagePins(places) ? inUse : readPins(packagePinsFile(places));
