// How a report reads to people. The console, the HTML page and the job summary all take it from here.
import type { Finding, FindingCode, LibraryResult, ProfileStatus, Severity } from '../../symbolicator';
import type { ProfileReport, Report } from './report';
import { stillUsable } from './usable';

/** A profile's worst severity; `ok` if it has no finding. */
export type Level = Severity | 'ok';

export type FailOn = 'never' | 'error' | 'warning';

const LEVELS: Level[] = ['error', 'warning', 'note', 'ok'];
const STATUSES: ProfileStatus[] = ['failed', 'unsymbolicated', 'partial', 'symbolicated'];

export interface Counts extends Record<ProfileStatus, number> {
  profiles: number;
  skipped: number;
  /** Profiles whose worst finding is an error, and those whose worst is a warning. */
  errors: number;
  warnings: number;
}

export function countProfiles({ profiles, skipped }: Pick<Report, 'profiles' | 'skipped'>): Counts {
  const withStatus = (status: ProfileStatus): number => profiles.filter((p) => p.status === status).length;
  const atLevel = (level: Level): number => profiles.filter((p) => levelOf(p) === level).length;
  return {
    profiles: profiles.length,
    symbolicated: withStatus('symbolicated'),
    partial: withStatus('partial'),
    unsymbolicated: withStatus('unsymbolicated'),
    failed: withStatus('failed'),
    skipped: skipped.length,
    errors: atLevel('error'),
    warnings: atLevel('warning'),
  };
}

export function levelOf({ findings }: Pick<ProfileReport, 'findings'>): Level {
  return LEVELS.find((level) => findings.some(({ severity }) => severity === level)) ?? 'ok';
}

export function exitCodeFor(
  { profiles, noProfiles }: Pick<Report, 'profiles' | 'noProfiles'>,
  failOn: FailOn,
): 0 | 1 {
  if (failOn === 'never') return 0;
  if (failOn === 'warning' && noProfiles) return 1;
  return profiles.some((profile) => LEVELS.indexOf(levelOf(profile)) <= LEVELS.indexOf(failOn)) ? 1 : 0;
}

/** A sorted copy: by severity, the number of findings, status and how much is spoilt, then by name. */
export function worstFirst(profiles: readonly ProfileReport[]): ProfileReport[] {
  return profiles.toSorted(
    (a, b) =>
      LEVELS.indexOf(levelOf(a)) - LEVELS.indexOf(levelOf(b)) ||
      worstFindings(b).length - worstFindings(a).length ||
      STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
      spoiltShare(b) - spoiltShare(a) ||
      byName(a, b),
  );
}

function worstFindings(profile: ProfileReport): Finding[] {
  const level = levelOf(profile);
  return profile.findings.filter(({ severity }) => severity === level);
}

function spoiltShare(profile: ProfileReport): number {
  const shares = levelOf(profile) === 'warning' ? profile.quality?.shares : undefined;
  return shares ? Math.max(shares.unresolvedLeaf, shares.brokenStack) : 0;
}

type Input = Pick<ProfileReport, 'input' | 'entry' | 'event'>;

export function profileName({ input, entry, event }: Input): string {
  const name = entry === undefined ? input : `${input}/${entry}`;
  return event === undefined ? name : `${name} (${event})`;
}

/** The same order in every locale. */
export function byName(a: Input, b: Input): number {
  const [first, second] = [profileName(a), profileName(b)];
  return first < second ? -1 : Number(first > second);
}

const CLAUSES: Record<FindingCode, (profile: ProfileReport) => string> = {
  unreadable: () => 'the file could not be read',
  'unsupported-format': () => 'its format is not supported',
  'server-failed': () => 'the symbol server failed',
  'write-failed': () => 'the result could not be written',
  'symbols-missing': (profile) => {
    const [first, ...others] = librariesToFix(profile).map(({ debugName }) => debugName.slice(0, 60));
    const more = others.length > 1 ? `${others.length} more libraries` : others[0];
    return first ? `symbols are missing for ${first}${more ? ` and ${more}` : ''}` : 'symbols are missing';
  },
  'unwind-failed': ({ quality }) => {
    const share = quality?.shares.brokenStack ?? 1;
    return share >= 0.99 ? 'its stacks are broken' : `${Math.round(share * 100)}% of its stacks are broken`;
  },
  empty: () => 'it has no samples',
  'few-samples': () => 'it has too few samples',
  'samples-lost': () => 'some of its samples were lost',
  'debug-info-missing': () => 'some inline frames and lines are missing',
  'not-judged': () => 'its stacks were not checked',
  'not-converted': () => 'some unknown data is only in the original',
  'js-frames-missing': () => 'some resumed async functions lack their JS frame',
};

const OPENINGS: Record<Severity, string> = {
  error: 'Failed',
  warning: 'Do not trust this profile',
  note: 'Good to use, with one gap',
};

const isNotJudged = ({ findings }: ProfileReport): boolean =>
  findings.some(({ code }) => code === 'not-judged');

/** Says in short whether to believe the profile, and what of it can still be used. The findings' messages give the cures. */
export function verdict(profile: ProfileReport): string {
  const level = levelOf(profile);
  const spoilt = profile.quality?.threads.filter((thread) => levelOf(thread) === 'warning') ?? [];
  if (level === 'ok' && spoilt.length > 0) {
    const which =
      spoilt.length > 1
        ? `${spoilt.length} of its threads`
        : `the thread ${spoilt[0].name.slice(0, 60) || spoilt[0].tid}`;
    return `Good to use as a whole, but do not trust ${which}.`;
  }
  if (level === 'ok') return 'Good to use: no fault was found in its symbols or its stacks.';
  if (isNotJudged(profile)) return 'Not judged: it needs no work, and its stacks were not checked.';
  const clauses = new Set(worstFindings(profile).map(({ code }) => CLAUSES[code](profile)));
  const usable = level === 'warning' ? stillUsable(profile) : undefined;
  return `${OPENINGS[level]}: ${[...clauses].join(', and ')}.${usable ? ` ${usable}` : ''}`;
}

/** One sentence for the whole batch. */
export function headline(report: Report): string {
  const sentence = sentenceForProfiles(report);
  return describeGaps(report).length > 0 ? `This report is incomplete. ${sentence}` : sentence;
}

function sentenceForProfiles(report: Report): string {
  const { profiles, errors, warnings } = countProfiles(report);
  const bad = errors + warnings;
  if (profiles === 0) return 'No profiles were found.';
  const unjudged = report.profiles.filter(isNotJudged).length;
  if (bad === 0 && unjudged > 0) {
    if (profiles === 1) return 'The profile was not judged.';
    return `No profile needs attention, but ${unjudged} of ${profiles} ${unjudged === 1 ? 'was' : 'were'} not judged.`;
  }
  if (profiles === 1) return bad ? 'The profile needs attention.' : 'The profile is good to use.';
  if (bad === 0) return `All ${profiles} profiles are good to use.`;
  return `${bad} of ${profiles} profiles ${bad === 1 ? 'needs' : 'need'} attention.`;
}

/** What a merged report lacks, a sentence each. */
export function describeGaps({ missingShards, unreadReports = [] }: Report): string[] {
  const unread = unreadReports.map(({ file, reason }) => `The report ${file} is left out: ${reason}.`);
  if (!missingShards) return unread;
  const { indexes, count } = missingShards;
  return [
    ...unread,
    ...indexes.map((index) => `Missing shard ${index}/${count}: its profiles are not in this report.`),
  ];
}

/** Of the samples that are awake, those whose leaf frame has a name; undefined without samples. */
export function resolvedShare({ quality }: ProfileReport): number | undefined {
  return quality?.samples ? 1 - quality.shares.unresolvedLeaf : undefined;
}

/** The libraries that the profile suffers for, worst first. A healthy profile often lacks the system's symbols. */
export function librariesToFix({ libraries, quality }: ProfileReport): LibraryResult[] {
  const blamed = (quality?.librariesToFix ?? []).flatMap(({ debugName, breakpadId }) =>
    libraries.filter((library) => library.debugName === debugName && library.breakpadId === breakpadId),
  );
  return quality ? blamed : libraries.filter(({ status }) => status === 'unreachable');
}

/** Never rounds a little to 0%, nor nearly all to 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share > 0.999 && share < 1) return '>99.9%';
  return `${Number((share * 100).toFixed(1))}%`;
}
