import { createRequire } from 'node:module';
import { INTERFACE_VERSION, type Symbolicator } from '../../symbolicator';
import { UsageError } from '../usage-error';

/** Loads the bundle that `getTool` found. */
export function loadSymbolicator(file: string): Symbolicator {
  let loaded: Symbolicator;
  try {
    loaded = createRequire(file)(file) as Symbolicator;
  } catch (error) {
    const cause = String(error).split('\n')[0];
    throw new UsageError(`The symbolicator ${file} does not load: ${cause}. Pin another version.`);
  }
  if (loaded.INTERFACE_VERSION === INTERFACE_VERSION) return loaded;
  throw new UsageError(
    `The symbolicator ${file} has interface version ${loaded.INTERFACE_VERSION}, but this profsym needs ` +
      `${INTERFACE_VERSION}. Use the profsym that it was released with, or pin another version.`,
  );
}
