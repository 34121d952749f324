import { errorText } from '../../base';
import { finding, type Finding } from '../../symbolicator';
import type { Result } from './job';

export const STILL_BEING_WRITTEN = finding(
  'unreadable',
  'It changed while it was read, so a test or another profsym is still writing it. It was left alone. Run profsym after that has ended, or start the test with `profsym exec`.',
);

const CURES = {
  results: 'Free some space, or choose a writable folder with --out.',
  temporary: 'Free some space in the temporary folder, or set TMPDIR (TEMP on Windows) to another.',
};

/** Why a result was lost, for an error that the symbolicator could not see. */
export function causeOfLoss(
  error: unknown,
  signal: AbortSignal,
  folder: keyof typeof CURES = 'results',
): Finding {
  return finding(
    'write-failed',
    signal.aborted
      ? 'The run was stopped before its result was written. The original is unchanged: run profsym again.'
      : `Its result can't be written: ${errorText(error)}. The original is unchanged. ${CURES[folder]}`,
  );
}

/** What was measured stays in the report, even though the result is lost. */
export function asFailed(result: Result | undefined, cause: Finding): Result {
  const others = result?.findings.filter(({ code }) => code !== cause.code) ?? [];
  return { libraries: [], ...result, status: 'failed', findings: [cause, ...others], written: false };
}

export function markFailed(results: Result[], isLost: (result: Result) => boolean, cause: Finding): Result[] {
  return results.map((result) => (isLost(result) ? asFailed(result, cause) : result));
}
