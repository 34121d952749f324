import path from 'node:path';
import { describeNoProfiles } from '../no-profiles';
import { pack } from '../pack';
import type { ReportData, Row } from '../page-data';
import type { ProfileReport, Report } from '../report';
import {
  describeGaps,
  headline,
  levelOf,
  librariesToFix,
  resolvedShare,
  verdict,
  worstFirst,
} from '../summary';
import { cardOf, searchableOf } from './card';
import { plainList } from './plain-list';
import { pathFromPage } from './result-path';
import type { Page } from './shell';

const MOST_SKIPPED = 200;
const MOST_COMMON_LIBRARIES = 5;

/** The page at `file`. It links to each result in the first of `resultDirs` that has it, or else beside itself. */
export function reportPage(report: Report, file: string, resultDirs: string[]): Page {
  const profiles = worstFirst(report.profiles);
  const lists = report.functionNames ?? [];
  const data: ReportData = {
    headline: headline(report),
    shard: report.shard,
    gaps: describeGaps(report).concat(describeNoProfiles(report) ?? []),
    rows: profiles.map(rowOf),
    commonLibraries: commonLibraries(profiles),
    skipped: report.skipped.slice(0, MOST_SKIPPED),
    skippedCount: report.skipped.length,
    toolchain: report.toolchain,
    nameBlocks: lists.length,
  };

  function locate({ output, mergedFrom }: ProfileReport): string {
    // Its namesakes lie in the other folders.
    for (const dir of mergedFrom ? [path.dirname(mergedFrom)] : resultDirs) {
      const found = pathFromPage(file, path.join(dir, output));
      if (found) return found;
    }
    return output;
  }

  function* blocks(): Generator<[string, string]> {
    for (const [index, list] of lists.entries()) yield [`names-${index}`, list];
    yield ['search', pack(JSON.stringify(profiles.map(searchableOf)))];
    for (const [index, profile] of profiles.entries()) {
      yield [`card-${index}`, pack(JSON.stringify(cardOf(report, profile, locate(profile))))];
      const { functions: ids, costs, calls } = profile.detail ?? {};
      for (const [name, packed] of Object.entries({ ids, costs, calls })) {
        if (packed) yield [`${name}-${index}`, packed];
      }
    }
  }

  const withoutScript = plainList(report, data.gaps, profiles);
  return { bundle: 'report-page', title: data.headline, data, blocks: blocks(), withoutScript };
}

function rowOf(profile: ProfileReport): Row {
  const { input, entry, event, mergedFrom, findings, quality } = profile;
  return {
    input,
    entry,
    event,
    mergedFrom,
    level: levelOf(profile),
    codes: findings.map(({ code }) => code),
    verdict: verdict(profile),
    samples: quality?.samples,
    named: resolvedShare(profile),
  };
}

/** One missing library tends to spoil a whole batch, so the page names it once, at the top. */
function commonLibraries(profiles: ProfileReport[]): ReportData['commonLibraries'] {
  const common = new Map<string, ReportData['commonLibraries'][number]>();
  for (const profile of profiles) {
    librariesToFix(profile).forEach((library, rank) => {
      const key = `${library.debugName}/${library.breakpadId}`;
      const entry = common.get(key) ?? { library, profiles: 0, harm: 0 };
      const harm = profile.quality?.librariesToFix[rank]?.unresolved ?? library.share;
      common.set(key, { library, profiles: entry.profiles + 1, harm: entry.harm + harm });
    });
  }
  const shared = [...common.values()].filter((entry) => entry.profiles > 1);
  return shared.sort((a, b) => b.harm - a.harm).slice(0, MOST_COMMON_LIBRARIES);
}
