import { type Finding, finding } from '../interface/findings';
import type { Assessment, ProfileStatus } from '../interface/result';
import type { LibraryAnswer } from '../interface/symbolicator';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../interface/thresholds';
import { listSome } from '../list-some';
import { convertedOf } from '../model/converted';
import type { Profile } from '../model/profile';
import { countedEvent } from '../model/sample-units';
import * as capture from './capture-messages';
import { describeLostNames, describeUnmapped } from './converted-messages';
import { findFrameTraits, type FrameTraits } from './frame-traits';
import { type JudgedLibrary, judgeLibraries } from './libraries';
import { judgeSymbols } from './library-status';
import { findViolations } from './rules';
import { SampleCounter } from './sample-counter';
import { describeIncomplete, describeMissingSymbols, describeSymptom } from './symbol-messages';
import { judgeThread } from './threads';
import { Trait } from './traits';

const MIN_SAMPLES = 50;

/** Judges a profile by what it holds. `answers`, by library index, say why symbols are missing. */
export function assess(
  profile: Profile,
  answers: Map<number, LibraryAnswer>,
  thresholds: Partial<Thresholds> = {},
): Assessment {
  const given = Object.entries(thresholds).filter(([, value]) => value !== undefined);
  const limits: Thresholds = { ...DEFAULT_THRESHOLDS, ...Object.fromEntries(given) };
  const frames = findFrameTraits(profile);
  const symbols = judgeSymbols(profile, frames, answers);
  const counter = new SampleCounter(profile, frames);
  const tallies = profile.threads.map((thread) => counter.count(thread.data.get().samples));
  const libraries = judgeLibraries(profile.tables, frames, counter, symbols, answers);

  const converted = convertedOf(profile.meta);
  const { total } = counter;
  const shares = total.shares();
  const violations = findViolations(total, shares, limits);
  const toFix = violations.symbols ? findLibrariesToFix(libraries) : [];
  const findings = findServerFailures(profile, answers);
  if (total.samples === 0) findings.push(finding('empty', capture.EMPTY));
  // One row may stand for many samples. A sample that stands for many events is still one.
  const samples = Math.max(total.samples, countedEvent(profile.meta) ? 0 : Math.round(total.all));
  if (samples > 0 && samples < MIN_SAMPLES && converted?.isSampled !== false)
    findings.push(finding('few-samples', capture.describeFewSamples(samples)));
  if (violations.unwinding)
    findings.push(finding('unwind-failed', capture.describeFailedUnwinding(total, profile)));
  if (violations.symbols) {
    const symptom = describeSymptom(shares, violations.symbols);
    const lostNames = converted && describeLostNames(symptom, converted, toFix);
    findings.push(finding('symbols-missing', lostNames ?? describeMissingSymbols(symptom, total, toFix)));
  }
  const unmapped = converted && describeUnmapped(converted, limits.unresolvedProgram);
  if (unmapped) findings.push(finding('symbols-missing', unmapped));
  const incomplete = libraries.filter(({ status, share }) => status === 'incomplete' && share > 0);
  if (incomplete.length > 0) findings.push(finding('debug-info-missing', describeIncomplete(incomplete)));
  if (violations.jsFrames)
    findings.push(finding('js-frames-missing', capture.describeMissingJsFrames(total)));

  let status: ProfileStatus = violations.symbols || unmapped ? 'partial' : 'symbolicated';
  if (!holdsSymbols(libraries, frames)) status = 'unsymbolicated';
  return {
    status,
    findings,
    libraries: libraries.map(({ unresolved, isSystem, serverFailed, holdsNames, ...library }) => library),
    quality: {
      samples: total.samples,
      shares,
      thresholds: limits,
      librariesToFix: toFix.map(({ debugName, breakpadId, unresolved }) => ({
        debugName,
        breakpadId,
        unresolved,
      })),
      threads: profile.threads.flatMap((thread, index) =>
        tallies[index].samples > 0 ? [judgeThread(thread, tallies[index], limits, violations)] : [],
      ),
    },
  };
}

/** The libraries worth fixing: the worst one, and those that matter beside it. */
function findLibrariesToFix(libraries: JudgedLibrary[]): JudgedLibrary[] {
  const ranked = libraries.filter((lib) => lib.unresolved > 0).sort((a, b) => b.unresolved - a.unresolved);
  return ranked.filter((lib) => lib.unresolved >= Math.min(0.05, ranked[0].unresolved / 2));
}

/** A profile of JS, or one whose importer named every frame, has names and needs no library's. */
function holdsSymbols(libraries: JudgedLibrary[], { traits }: FrameTraits): boolean {
  if (libraries.length > 0) return libraries.some((library) => library.holdsNames);
  return traits.length > 0 && !traits.some((bits) => bits & Trait.native);
}

/** One finding for each distinct reason. */
function findServerFailures({ tables }: Profile, answers: Map<number, LibraryAnswer>): Finding[] {
  const byReason = new Map<string, string[]>();
  for (const [lib, { serverFailure, serverAdvice }] of answers) {
    if (serverFailure === undefined) continue;
    const advice = serverAdvice ?? 'Check the server and those symbol files';
    const reason = `${serverFailure.replace(/\.$/, '')}. ${advice}`;
    byReason.set(reason, [...(byReason.get(reason) ?? []), tables.libs.values[lib].debugName]);
  }
  return [...byReason].map(([reason, names]) => {
    const shown = listSome(names.sort(), 3);
    return finding(
      'server-failed',
      `The symbol server gave no answer for ${shown}: ${reason}, and run again.`,
    );
  });
}
