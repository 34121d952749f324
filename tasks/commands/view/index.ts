import { once as eventOf } from 'node:events';
import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { type Context, errorText, once, UsageError, withWorkDir } from '../../../base';
import type { Library } from '../../../symbolicator';
import { profilerUrl } from '../../report/links';
import { chooseBackends, startSymbolService } from '../../samply';
import { checkSymbolSources } from '../../symbols';
import { getTool, loadSymbolicator } from '../../tools';
import type { ToolOptions } from '../../tools/options';
import { withCiDefaults } from '../ci-defaults';
import { findKeptBinaries, openArtifact } from './artifact';
import { createEndpoints } from './endpoints';
import { startFront } from './http-server';
import { libraryFinder } from './libraries';

export interface ViewOptions extends ToolOptions {
  entry?: string;
  symbols?: string[];
  sourceRoot?: string;
}

/** Serves a profile with its source and assembly until `context.signal` aborts. `show` gets the Profiler's URL. */
export async function view(
  file: string,
  options: ViewOptions,
  show: (url: string) => void,
  context: Context,
): Promise<void> {
  const { log, signal } = context;
  const { symbols = [], sourceRoot: ofBuild } = withCiDefaults(options, context.env);
  const sourceRoot = chooseSourceRoot(options.sourceRoot, ofBuild);
  await checkSymbolSources(symbols);
  const symbolicator = loadSymbolicator((await getTool('symbolicator', options, context)).path);

  await withWorkDir(async (dir) => {
    const served = await openArtifact(file, options.entry, symbolicator.identify, dir, log);
    // One person's clicks need no speed, and the module opens no second port.
    const backends = await chooseBackends(
      { ...options, lookups: options.lookups === 'native' ? 'native' : 'embedded' },
      context,
    );
    const kept = await findKeptBinaries(file);
    const sources = kept ? [kept, ...symbols] : symbols;
    const service = startSymbolService({ ...backends, sources, symbolicator, tempDir: dir }, context);
    const describedLibraries = once(async (): Promise<Library[]> => {
      if (served.kind === 'zip') return [];
      const { highlights } = await symbolicator.processProfile({ input: served.path, tempDir: dir });
      return highlights?.libraries ?? [];
    });
    const findLibrary = libraryFinder(service.symbols, describedLibraries);
    const front = await startFront(served, createEndpoints(service, findLibrary, sourceRoot, context));
    try {
      await service.ready().catch((error: unknown) => {
        throw new UsageError(`${errorText(error)}. Check --samply, or run \`profsym toolchain verify\`.`);
      });
      log.info(
        `Binaries: ${kept ?? 'none were kept beside this profile (see --keep-binaries and --symbols)'}`,
      );
      log.info(`Source: ${sourceRoot ? `only files below ${sourceRoot}` : 'none'} (see --source-root)`);
      log.info('The address works until you press Ctrl+C.');
      show(profilerUrl(front.fileUrl, { symbolServer: front.url }));
      if (!signal.aborted) await eventOf(signal, 'abort');
    } finally {
      front.close();
      await service.close();
    }
  });
}

/** The current folder will do, unless it holds the user's home, which is no checkout. */
function chooseSourceRoot(given: string | undefined, ofBuild: string | undefined): string | undefined {
  const isFolder = (dir: string): boolean => !!statSync(dir, { throwIfNoEntry: false })?.isDirectory();
  if (given !== undefined && !isFolder(given)) {
    throw new UsageError(`The source root ${given} is not a folder. Give --source-root the checkout.`);
  }
  if (ofBuild !== undefined && isFolder(ofBuild)) return path.resolve(ofBuild);
  const home = isFolder(homedir()) ? realpathSync(homedir()) : homedir();
  return path.join(home, path.sep).startsWith(path.join(process.cwd(), path.sep)) ? undefined : process.cwd();
}
