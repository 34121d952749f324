// mozharness sets MOZ_UPLOAD_DIR only for the harness that it starts, so a wrapper around it has to work it out.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { realPath } from '../../base';

/** Where mozharness will make its upload folder, if `command` starts it: none, or a few places to try. */
export function mozharnessUploadDirs(command: string[], env: NodeJS.ProcessEnv): string[] {
  const isMozharness =
    env.MOZHARNESS_SCRIPT || env.EXTRA_MOZHARNESS_CONFIG || /mozharness[/\\]+scripts/.test(command.join(' '));
  if (!isMozharness || env.MOZ_UPLOAD_DIR) return [];
  const flag = (name: string): string | undefined => {
    const words = command.flatMap((word) => (word.startsWith(`${name}=`) ? word.split(/=(.*)/s, 2) : word));
    return words.includes(name) ? words[words.lastIndexOf(name) + 1] : undefined;
  };
  // It works below the folder in which it starts. On Linux, test-linux.sh first moves to the workspace.
  const starts = ['.', env.WORKSPACE || path.join(env.WORKING_DIR || '.', 'workspace')];
  const below = [flag('--base-work-dir') ?? '.', flag('--work-dir') ?? 'build', 'blobber_upload_dir'];
  return [...new Set(starts.map((start) => path.resolve(start, ...below)))];
}

/** The variables as the harness saw them, once mozharness has made one of `dirs`. */
export function withMozharnessUploadDir(dirs: string[], env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const dir = dirs.find((dir) => existsSync(dir)) ?? (env.UPLOAD_DIR ? undefined : dirs[0]);
  if (!dir || (env.UPLOAD_DIR && realPath(env.UPLOAD_DIR) === realPath(dir))) return env;
  // The prefix would be that of UPLOAD_DIR.
  const prefix = env.UPLOAD_DIR ? undefined : env.PROFSYM_ARTIFACT_PREFIX;
  return { ...env, MOZ_UPLOAD_DIR: dir, PROFSYM_ARTIFACT_PREFIX: prefix };
}
