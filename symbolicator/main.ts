// The entry point of the pinned artifact: a `Symbolicator` when loaded, and a command when run.
import { runCommand } from './command';

export { FORMATS } from './formats';
export { identify } from './identify';
export { INTERFACE_VERSION } from './interface';
export { processProfile } from './process-profile';
export { joinSymbols } from './symbols/builder';
export { cacheLookUps } from './symbols/cache';
export { askAbout, lookUpOnServer } from './symbols/client';

if (require.main === module) void runCommand(process.argv.slice(2)).then((code) => (process.exitCode = code));
