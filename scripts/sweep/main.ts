// npm run sweep -- BINARY [SOURCE...]. Compares the module's answers for every function of an unstripped binary
// with llvm-symbolizer and nm. The symbols come from the sources; by default, from the binary itself.
import { withWorkDir } from '../../base';
import { joinSymbols } from '../../symbolicator/symbols/builder';
import { cacheLookUps } from '../../symbolicator/symbols/cache';
import { askAbout } from '../../symbolicator/symbols/client';
import { chooseBackends, startSymbolService } from '../../tasks/samply';
import { sweep } from './compare';

const context = {
  env: process.env,
  log: { info: console.error, warn: console.error },
  signal: new AbortController().signal,
};

async function main([binary, ...given]: string[]): Promise<void> {
  if (!binary) throw new Error('Usage: npm run sweep -- BINARY [SOURCE...]');
  const backends = await chooseBackends({ lookups: 'embedded' }, context);
  await withWorkDir(async (tempDir) => {
    const sources = given.length > 0 ? given : [binary];
    const service = startSymbolService(
      { ...backends, sources, symbolicator: { askAbout, joinSymbols }, tempDir },
      context,
    );
    const { status, addresses, inlined, differences } = await sweep(
      binary,
      cacheLookUps(service.lookUp),
    ).finally(service.close);
    for (const difference of differences) console.log(difference);
    console.log(
      `${binary}: ${status}, ${addresses} addresses, ${inlined} in inlined code, ${differences.length} differences`,
    );
    process.exitCode = differences.length > 0 ? 1 : 0;
  });
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
