import { isDeepStrictEqual } from 'node:util';
import { type Log, UsageError } from '../../base';
import { loadDetails, type ProfileWithDetail, storeDetails } from './details';
import { type Report, REPORT_VERSION, type ToolReport } from './report';
import { byName, profileName } from './summary';

export interface Part {
  file: string;
  report: Report;
}

/** Joins reports into the one that a single run would have written. */
export function joinReports(given: Part[], log: Log): Report {
  const missingShards = findMissingShards(given);
  const parts = lastOfEachShard(given, log);
  const urls = new Set(parts.filter(hasProfiles).map(({ report }) => report.artifactUrl));
  const artifactUrl = urls.size === 1 ? [...urls][0] : undefined;
  const skipped = new Map(
    parts.flatMap(({ report }) => report.skipped).map((file) => [profileName(file), file]),
  );
  const unreadReports = parts.flatMap(({ report }) => report.unreadReports ?? []);
  const noProfiles = parts.some(hasProfiles) ? undefined : joinFruitlessSearches(parts);
  return {
    version: REPORT_VERSION,
    toolchain: joinToolchains(parts, log),
    ...(missingShards && { missingShards }),
    ...(unreadReports.length > 0 && { unreadReports }),
    ...(artifactUrl && { artifactUrl }),
    ...(noProfiles && { noProfiles }),
    ...storeDetails(joinProfiles(parts, artifactUrl, log)),
    skipped: [...skipped.values()].sort(byName),
  };
}

const hasProfiles = ({ report }: Part): boolean => report.profiles.length > 0;

/** Every shard searches the same files. */
function joinFruitlessSearches(parts: Part[]): Report['noProfiles'] {
  const searches = parts.flatMap(({ report }) => report.noProfiles ?? []);
  if (searches.length === 0) return undefined;
  return {
    searched: [...new Set(searches.flatMap(({ searched }) => searched))],
    files: Math.max(...searches.map(({ files }) => files)),
  };
}

/** A merged report that lacked shards stands for the rest of them, so a late shard can be added to it. */
function findMissingShards(parts: Part[]): Report['missingShards'] {
  const countOf = ({ report }: Part): number | undefined => (report.shard ?? report.missingShards)?.count;
  const sharded = parts.filter(countOf);
  if (sharded.length === 0) return undefined;
  const count = countOf(sharded[0])!;
  const other = sharded.find((part) => countOf(part) !== count);
  if (other) {
    throw new UsageError(
      `${sharded[0].file} is from a batch of ${count} shards, but ${other.file} from one of ${countOf(other)}. Merge the reports of one batch.`,
    );
  }
  const indexes = Array.from({ length: count }, (_, index) => index + 1).filter((index) =>
    sharded.every(({ report }) =>
      report.shard ? report.shard.index !== index : report.missingShards!.indexes.includes(index),
    ),
  );
  return indexes.length > 0 ? { indexes, count } : undefined;
}

/** A job that was retried leaves two reports of one shard. */
function lastOfEachShard(parts: Part[], log: Log): Part[] {
  return parts.filter((part) => {
    const { shard } = part.report;
    const last = shard && parts.findLast(({ report }) => report.shard?.index === shard.index);
    if (!last || last === part) return true;
    log.warn(`Shard ${shard.index}/${shard.count} is given twice: taking ${last.file}, not ${part.file}.`);
    return false;
  });
}

/** Where reports differ in a tool, the later ones are listed too, as `samply (2)`. */
function joinToolchains(parts: Part[], log: Log): Report['toolchain'] {
  const tools = new Map<string, ToolReport>();
  for (const { file, report } of parts) {
    for (const [listedAs, tool] of Object.entries(report.toolchain)) {
      const name = listedAs.replace(/ \(\d+\)$/, '');
      const differs = (other?: ToolReport): boolean =>
        !!other &&
        (other.version !== tool.version || other.digest !== tool.digest || other.pinned !== tool.pinned);
      let key = name;
      for (let copy = 2; differs(tools.get(key)); copy++) key = `${name} (${copy})`;
      if (tools.has(key)) continue;
      tools.set(key, tool);
      const { version } = tools.get(name)!;
      if (version !== tool.version)
        log.warn(`${file} was made with ${name} ${tool.version}, others with ${version}.`);
    }
  }
  return Object.fromEntries(tools);
}

/** Of profiles with one name, equal ones count once. Those that differ are all kept, and say where they are from. */
function joinProfiles(parts: Part[], commonUrl: string | undefined, log: Log): ProfileWithDetail[] {
  const byProfileName = new Map<string, { file: string; profile: ProfileWithDetail }[]>();
  for (const { file, report } of parts) {
    const profiles = loadDetails(report, (profile) =>
      log.warn(
        `${file} is damaged at the detail of ${profileName(profile)}: the page will lack its threads.`,
      ),
    );
    for (const own of profiles) {
      const artifactUrl = own.artifactUrl ?? report.artifactUrl;
      const profile = artifactUrl === commonUrl ? own : { ...own, artifactUrl };
      const namesakes = byProfileName.get(profileName(profile)) ?? [];
      byProfileName.set(profileName(profile), namesakes);
      const hasTwin = namesakes.some((other) => other.file !== file && isSame(other.profile, profile));
      if (!hasTwin) namesakes.push({ file, profile });
    }
  }
  return [...byProfileName]
    .flatMap(([name, namesakes]) => {
      const files = [...new Set(namesakes.map(({ file }) => file))];
      if (files.length === 1) return namesakes.map(({ profile }) => profile);
      log.warn(`${name} has different results in ${files.join(' and ')}: keeping each.`);
      return namesakes.map(({ file, profile }) => ({ mergedFrom: file, ...profile }));
    })
    .sort(byName);
}

function isSame(a: ProfileWithDetail, b: ProfileWithDetail): boolean {
  return isDeepStrictEqual({ ...a, mergedFrom: undefined }, { ...b, mergedFrom: undefined });
}
