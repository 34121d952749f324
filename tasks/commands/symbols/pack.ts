import { availableParallelism } from 'node:os';
import { type Context, errorText, listSome, statOf, UsageError, withWorkDir } from '../../../base';
import { type Module, writeBreakpadZip } from './breakpad-zip';
import { debugNameOf, sortByRichness } from './candidates';
import { type DumpSyms, type DumpSymsOptions, prepareDumpSyms } from './dump-syms';
import { type BuildFile, scanBuildFolder } from './scan-build';

const MAX_NAMES_SHOWN = 10;
const RICHNESS_TEXT = {
  lines: 'functions and lines',
  names: 'function names only; no debug information was found',
  exports: 'exports only; no debug file of this build was found',
};

export interface PackOptions extends DumpSymsOptions {
  out: string;
  jobs?: number;
}

/** Writes the Breakpad zip of a build folder. False if a binary had to be left out, or none was found. */
export async function packSymbols(dir: string, options: PackOptions, context: Context): Promise<boolean> {
  const { out, jobs = availableParallelism() } = options;
  const { log, signal } = context;
  if (!statOf(dir)) throw new UsageError(`${dir} does not exist. Give the folder that holds the build.`);
  if (statOf(out)?.isDirectory()) throw new UsageError(`${out} is a folder. Give --out the name of the zip.`);

  const { builds, unreadable, others } = scanBuildFolder(dir, [out]);
  let failures = 0;
  const logError = (name: string, cause: string): void => {
    failures++;
    log.info(`error: ${name}: ${cause}.`);
  };
  for (const { name, cause } of unreadable) logError(name, cause);
  if (others.length > 0) log.info(`Skipped, as no binary: ${listSome(others, MAX_NAMES_SHOWN)}`);

  return withWorkDir(async (tempDir) => {
    const dumpSyms = await prepareDumpSyms(builds.flat(), options, tempDir, context);
    // Largest first, or the last job would be the longest.
    const size = (files: BuildFile[]): number => Math.max(...files.map((file) => file.size));
    const queue = builds.toSorted((a, b) => size(b) - size(a)).values();
    const modules: Module[] = [];
    const work = async (): Promise<void> => {
      for (const files of queue) {
        const module = await convert(files, dumpSyms, logError, context);
        if (module) modules.push(module);
      }
    };
    await Promise.all(Array.from({ length: Math.min(jobs, builds.length) }, work));

    if (modules.length === 0) {
      log.info(`error: ${dir} holds no binary that could be read, so ${out} was not written.`);
      return false;
    }
    await writeBreakpadZip(out, modules, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      throw new UsageError(`Can't write ${out}: ${errorText(error)}. Give --out a writable place.`);
    });
    log.info(`Wrote ${out}. Modules: ${modules.length}. Files that could not be read: ${failures}.`);
    return failures === 0;
  });
}

/** Converts the richest of a build's files that dump_syms can read. */
async function convert(
  files: BuildFile[],
  dumpSyms: DumpSyms,
  logError: (name: string, cause: string) => void,
  { log, signal }: Context,
): Promise<Module | undefined> {
  for (const candidate of sortByRichness(files)) {
    const { breakpadId, richness } = candidate.build;
    try {
      const module = { debugName: debugNameOf(files), breakpadId, symFile: await dumpSyms(candidate) };
      log.info(`${module.debugName} ${breakpadId}, from ${candidate.name}: ${RICHNESS_TEXT[richness]}`);
      return module;
    } catch (error) {
      signal.throwIfAborted();
      logError(candidate.name, errorText(error));
    }
  }
  return undefined;
}
