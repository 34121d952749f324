import { finding } from '../interface/findings';
import type { Format } from '../interface/formats';
import type { ProfileResult } from '../interface/result';

/** For a profile that needs no work, and that we can't or needn't read. */
export function notJudged(cause: string, format: Format): ProfileResult {
  const message = `${cause}, so it was left as it is, and its stacks were not checked. Open it in the Firefox Profiler.`;
  return {
    status: 'symbolicated',
    findings: [finding('not-judged', message)],
    libraries: [],
    written: false,
    format,
  };
}
