import { type Finding, finding } from '../interface/findings';
import type { ThreadQuality } from '../interface/quality';
import type { Thresholds } from '../interface/thresholds';
import type { Thread } from '../model/profile';
import { threadNames } from '../model/thread-names';
import { describeJsSymptom, describeUnwindSymptom } from './capture-messages';
import { type Violations, findViolations } from './rules';
import { describeSymptom } from './symbol-messages';
import type { Tally } from './tally';

/** Fewer faulty samples are mostly start-up. A thread is marked for them only if the profile has the fault too. */
const MIN_FAULTY_ALONE = 10;

export function judgeThread(
  thread: Thread,
  tally: Tally,
  limits: Thresholds,
  ofProfile: Violations,
): ThreadQuality {
  const shares = tally.shares();
  const violations = findViolations(tally, shares, limits);
  const faulty = {
    unwinding: tally.broken,
    symbols: violations.symbols ? shares[violations.symbols] * tally.symbolBase : 0,
    jsFrames: tally.resumesNothing,
  };
  const counts = (rule: keyof Violations): boolean =>
    Boolean(
      violations[rule] && (ofProfile[rule] || faulty[rule] * tally.samples >= MIN_FAULTY_ALONE * tally.all),
    );

  const findings: Finding[] = [];
  if (counts('unwinding')) findings.push(finding('unwind-failed', describeUnwindSymptom(tally)));
  if (violations.symbols && counts('symbols')) {
    findings.push(finding('symbols-missing', describeSymptom(shares, violations.symbols)));
  }
  if (counts('jsFrames')) findings.push(finding('js-frames-missing', describeJsSymptom(tally)));
  return {
    ...threadNames(thread),
    samples: tally.samples,
    shares,
    findings,
  };
}
