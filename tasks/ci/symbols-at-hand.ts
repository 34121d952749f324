import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

const SYMBOL_ARCHIVE = /symbols.*\.(zip|tar|tar\.gz|tgz)$/i;

/** The symbol sources that a task fetched or a local Firefox build made, best first. */
export function symbolsAtHand(env: NodeJS.ProcessEnv): string[] {
  const { MOZ_FETCHES_DIR: fetches, MOZ_DEVELOPER_OBJ_DIR: objDir } = env;
  return [
    // The folder itself holds whatever the worker unpacked: Breakpad files, debug files or the build.
    ...(fetches ? [...fetchedArchives(fetches), fetches] : []),
    ...(objDir ? [path.join(objDir, 'dist/crashreporter-symbols'), path.join(objDir, 'dist/bin')] : []),
  ].filter((source) => existsSync(source));
}

/** A fetch lands in the folder itself or, with `dest`, one level below. */
function fetchedArchives(fetches: string): string[] {
  const top = children(fetches);
  return [...top, ...top.flatMap(children)].filter((file) => SYMBOL_ARCHIVE.test(path.basename(file)));
}

function children(dir: string): string[] {
  try {
    return readdirSync(dir)
      .sort()
      .map((name) => path.join(dir, name));
  } catch {
    return [];
  }
}
