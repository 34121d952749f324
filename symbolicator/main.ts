// The entry point of the pinned artifact: a `Symbolicator` when loaded, and a command when run.
import { main } from './cli';

export { compareRuns } from './compare/compare';
export { FORMATS } from './interface/formats';
export { identify, recognises } from './formats/identify';
export { INTERFACE_VERSION } from './interface/symbolicator';
export { processProfile } from './process-profile';
export { joinSymbols } from './symbols/builder';
export { cacheLookUps } from './symbols/cache';
export { askAbout, lookUpOnServer } from './symbols/client';

if (require.main === module) void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
