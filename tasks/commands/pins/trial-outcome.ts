// What became of one profile under one set of pins, and how two such outcomes differ.
import path from 'node:path';
import { digestFile } from '../../../base';
import { plainText } from '../../../symbolicator';
import type { ProfileReport } from '../../report/report';
import { percent, resolvedShare } from '../../report/summary';

export interface Outcome {
  status: ProfileReport['status'] | 'skipped';
  findings: string[];
  resolved?: number;
  /** Each library's name and status. */
  libraries?: string[];
  /** The names of the hottest functions, and of those inlined into them. */
  hottest?: string[];
  /** Of the file that was written. */
  sha256?: string;
}

export interface Trial {
  profile: string;
  before: Outcome;
  after: Outcome;
  change: 'same' | 'different' | 'better' | 'worse';
}

const WORST_FIRST: Outcome['status'][] = ['skipped', 'failed', 'unsymbolicated', 'partial', 'symbolicated'];
const SKIPPED: Outcome = { status: 'skipped', findings: [] };
/** A smaller move of the resolved share is neither better nor worse. */
const NOTABLE_SHARE = 0.01;
const NAMES_SHOWN = 3;

export async function outcomeOf(profile: ProfileReport, out: string): Promise<Outcome> {
  const outcome = { status: profile.status, findings: profile.findings.map(({ code }) => code) };
  if (profile.status === 'failed') return outcome;
  return {
    ...outcome,
    resolved: resolvedShare(profile),
    libraries: profile.libraries.map(({ debugName, status }) => `${debugName} ${status}`),
    hottest: profile.highlights?.hottest.flatMap((hot) => [hot, ...hot.inlined].map(({ name }) => name)),
    sha256: await digestFile(path.join(out, profile.output)),
  };
}

export function compare(profile: string, before = SKIPPED, after = SKIPPED): Trial {
  const resolved = (after.resolved ?? 0) - (before.resolved ?? 0);
  const gain =
    WORST_FIRST.indexOf(after.status) - WORST_FIRST.indexOf(before.status) ||
    (Math.abs(resolved) < NOTABLE_SHARE ? 0 : resolved);
  if (gain !== 0) return { profile, before, after, change: gain > 0 ? 'better' : 'worse' };
  const same = JSON.stringify(before) === JSON.stringify(after);
  return { profile, before, after, change: same ? 'same' : 'different' };
}

/** Markdown. Each side shows the libraries and hot functions that the other lacks. */
export function describeTrial(trials: Trial[]): string {
  const rows = trials.map(
    ({ profile, before, after, change }) =>
      `| ${code(profile)} | ${describe(before, after)} | ${describe(after, before)} | ${change} |`,
  );
  return ['| Profile | Before | After | Result |', '|---|---|---|---|', ...rows].join('\n');
}

function describe(outcome: Outcome, other: Outcome): string {
  const { status, findings, resolved } = outcome;
  const own = (['libraries', 'hottest'] as const).flatMap((key) =>
    [...new Set(outcome[key])].filter((name) => other[key]?.includes(name) === false).slice(0, NAMES_SHOWN),
  );
  const share = resolved === undefined ? [] : [`${percent(resolved)} resolved`];
  return [status, ...findings, ...share, ...own.map(code)].join(', ');
}

const code = (text: string): string => `\`${plainText(text).replace(/[|`]/g, '_')}\``;
