import path from 'node:path';
import { runProgram, withoutSecrets } from '../../../base';

export interface Upload {
  name: string;
  files: string[];
  skipArchive?: boolean;
}

export type ServiceCall = { action: 'restore' | 'save'; key: string } | ({ action: 'upload' } & Upload);

export interface ServiceAnswer {
  done: boolean;
  /** What went wrong. A cache miss has none. */
  complaint?: string;
  /** Of the artifact that was uploaded. */
  id?: string;
}

/**
 * Calls the runner's cache or artifact service for the files in `dir`. The toolkit's clients run in a child
 * process, because they can't be stopped when a service hangs, and write annotations and signed URLs to the log.
 */
export async function callService(
  call: ServiceCall,
  dir: string,
  limits: { signal: AbortSignal; timeoutMs?: number },
): Promise<ServiceAnswer> {
  const { code, stdout, failure } = await runProgram(
    process.execPath,
    [path.join(__dirname, 'services.js')],
    {
      ...limits,
      cwd: dir,
      // The cache stores paths relative to the workspace. This way an entry fits any folder on any runner.
      env: { ...process.env, GITHUB_WORKSPACE: dir },
      input: JSON.stringify(call),
    },
  );
  const annotation = [...stdout.matchAll(/^::(?:warning|error)::(.*)/gm)].at(-1)?.[1];
  const complaint = annotation
    ?.replace(/(%0[AD])+/g, ' ')
    .replaceAll('%25', '%')
    .replace(/https?:\S+/g, withoutSecrets);
  const id = /^artifact id: (\d+)/m.exec(stdout)?.[1];
  return { done: code === 0, id, complaint: complaint ?? (code === null ? failure : undefined) };
}
