import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { UsageError } from '../../base';
import { INTERFACE_VERSION, type Symbolicator } from '../../symbolicator';
import { packageFile } from './package-files';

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
  const { tools } = JSON.parse(readFileSync(packageFile('pins.json'), 'utf8').trim());
  const back = loaded.INTERFACE_VERSION > INTERFACE_VERSION ? ' --allow-downgrade' : '';
  throw new UsageError(
    `The symbolicator ${file} has interface version ${loaded.INTERFACE_VERSION}, but this profsym needs ` +
      `${INTERFACE_VERSION}. Pin the one that it carries, with the same --pins: ` +
      `profsym pins bump symbolicator ${tools.symbolicator.version}${back}`,
  );
}
