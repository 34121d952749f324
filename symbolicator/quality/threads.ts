import type { Thread } from '../model/profile';
import { type Finding, finding } from '../interface/result';
import { describeJsSymptom, describeUnwindSymptom } from './capture-messages';
import { type Faults, findFaults } from './rules';
import { describeSymptom } from './symbol-messages';
import type { Tally } from './tally';
import type { Thresholds } from '../interface/thresholds';
import type { ThreadQuality } from '../interface/quality';

/** A thread with fewer samples is mostly start-up. It gets only findings that the profile has too. */
const MIN_SAMPLES_ALONE = 50;

const text = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';

export function judgeThread(
  { info }: Thread,
  tally: Tally,
  limits: Thresholds,
  ofProfile: Faults,
): ThreadQuality {
  const shares = tally.shares();
  const faults = findFaults(tally, shares, limits);
  const counts = (fault: keyof Faults): boolean =>
    Boolean(faults[fault] && (ofProfile[fault] || tally.samples >= MIN_SAMPLES_ALONE));

  const findings: Finding[] = [];
  if (counts('unwinding')) findings.push(finding('unwind-failed', describeUnwindSymptom(tally)));
  if (faults.symbols && counts('symbols')) {
    findings.push(finding('symbols-missing', describeSymptom(shares, faults.symbols)));
  }
  if (counts('jsFrames')) findings.push(finding('js-frames-missing', describeJsSymptom(tally)));
  return {
    name: text(info.name),
    processName: text(info.processName),
    pid: text(info.pid),
    tid: text(info.tid),
    samples: tally.samples,
    shares,
    findings,
  };
}
