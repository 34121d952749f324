import { readFileSync } from 'node:fs';
import { cpus, release } from 'node:os';
import path from 'node:path';
import { type Context, errorText, orUndefined, runProgram, UsageError } from '../../../base';
import { explainRefusal } from './refusal';
import { samplingFlags, type Settings } from './settings';

const INSTALL_PERF = 'Install linux-perf (Debian), linux-tools-$(uname -r) (Ubuntu) or perf (Fedora).';
/** Per core. perf's default of 512 KiB holds only 16 samples, and a busy machine then loses some. */
const BUFFER_MIBS = [8, 4, 2, 1];

/** Such as "perf version 6.1.187". */
export async function perfVersion({ env, signal }: Context): Promise<string> {
  if (process.platform !== 'linux') {
    throw new UsageError('profsym record needs Linux perf. Here, use "samply record", then "profsym run".');
  }
  try {
    const { stdout } = await runProgram('perf', ['--version'], { env, signal });
    return /^perf version \S+/m.exec(stdout)?.[0] ?? 'perf';
  } catch (error) {
    signal.throwIfAborted();
    throw new UsageError(`Can't run perf: ${errorText(error)}. ${INSTALL_PERF}`);
  }
}

/** `recorder` is what `perfVersion` gave. The capture's name and the command come after these. */
export function recordArgs(settings: Settings, recorder: string, kernel = release()): string[] {
  // An id in each mapping tells apart two programs that ran from one path.
  // Without --buildid-all, a library that is only ever a caller gets no id.
  const ids = [recorder, kernel].every(hasIdsInMappings) ? '--buildid-mmap' : '--buildid-all';
  // The cache would fill ~/.debug.
  return ['record', ...samplingFlags(settings), ...bufferFlags(), ids, '--no-buildid-cache'];
}

/** Linux and its perf have them from 5.12 on. */
function hasIdsInMappings(version: string): boolean {
  const [major, minor] = (/(\d+)\.(\d+)/.exec(version) ?? []).slice(1).map(Number);
  return major > 5 || (major === 5 && minor >= 12);
}

/** Why perf would not start. It is asked again, since the first time its words went to the user alone. */
export async function whyPerfRefuses(perfArgs: string[], tempDir: string, context: Context): Promise<string> {
  const args = [...perfArgs, '-o', path.join(tempDir, 'probe.data'), '--', 'true'];
  const { stdout, stderr, failure } = await runProgram('perf', args, { ...context, tempDir });
  // Ubuntu's perf is a script that looks for the real one.
  if (/perf not found for kernel/.test(stderr)) return `There is no perf for this kernel. ${INSTALL_PERF}`;
  const refusal = failure && explainRefusal(stdout + stderr);
  return refusal || `perf ${failure ?? 'stopped'}, before it started the command. See its message above.`;
}

/** The largest buffer that the limit on locked memory allows. */
function bufferFlags(): string[] {
  // Without /proc, perf's default stands.
  const limits = orUndefined(() => readFileSync('/proc/self/limits', 'utf8')) ?? '';
  const limit = /^Max locked memory\s+(\S+)/m.exec(limits)?.[1];
  const mibsPerCore = (limit === 'unlimited' ? Infinity : Number(limit)) / 2 ** 20 / (cpus().length || NaN);
  const mibs = BUFFER_MIBS.find((size) => size < mibsPerCore);
  return mibs ? ['--mmap-pages', `${mibs}M`] : [];
}
