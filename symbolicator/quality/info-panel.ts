import type { Finding } from '../interface/findings';
import { plainText } from '../interface/plain-text';
import type { LibraryToFix, Quality } from '../interface/quality';
import type { Assessment } from '../interface/result';
import { listOf } from '../model/checks';
import type { JsonObject, Profile } from '../model/profile';
import { nameLibrary } from './library-label';
import { percent } from './tally';

const VERDICT = 'profsym verdict';
const CAPTURE = 'profsym capture';
const SOURCES = 'profsym sources';
const STRIPPED = 'Stripped libraries';
const MAX_LIBRARIES = 5;
const MAX_FILES = 20;

interface Entry {
  label: string;
  format: 'string' | 'list';
  value: string | string[];
}

const entry = (label: string, value: Entry['value']): Entry => ({
  label,
  format: Array.isArray(value) ? 'list' : 'string',
  value,
});

const entriesOf = (meta: JsonObject, label: string): (Entry | null)[] =>
  listOf<Entry>(listOf<JsonObject>(meta.extra).find((section) => section?.label === label)?.entries);

export const strippedLibraryKey = ({ debugName, breakpadId }: Omit<LibraryToFix, 'unresolved'>): string =>
  `${debugName} ${breakpadId}`;

/** Names from a stripped binary can look like any others, so the verdict keeps where they came from. */
export function readStrippedLibraries(meta: JsonObject): Set<unknown> {
  return new Set(listOf(entriesOf(meta, VERDICT).find((found) => found?.label === STRIPPED)?.value));
}

export function readVerdictEntry(meta: JsonObject, label: string): string | undefined {
  const value = entriesOf(meta, VERDICT).find((found) => found?.label === label)?.value;
  return typeof value === 'string' ? plainText(value.slice(0, 1000)) : undefined;
}

/**
 * Puts the verdict, and `info`, where the Profiler's info panel shows them.
 * It says only what follows from the profile's content, and nothing of this run, so a second run changes nothing.
 */
export function addVerdict(
  { meta }: Profile,
  assessment: Assessment,
  info: Record<string, string> = {},
): void {
  meta.symbolicated = assessment.status === 'symbolicated' || assessment.status === 'partial';

  const sections = listOf<JsonObject>(meta.extra);
  const settings = new Map(entriesOf(meta, CAPTURE).map((setting) => [setting?.label, setting]));
  for (const [label, value] of Object.entries(info)) settings.set(label, entry(label, value));

  meta.extra = [
    { label: VERDICT, entries: describeVerdict(assessment) },
    ...(settings.size > 0 ? [{ label: CAPTURE, entries: [...settings.values()] }] : []),
    ...sections.filter((section) => section?.label !== VERDICT && section?.label !== CAPTURE),
  ];
}

/** Tells a reader who finds no source for a frame why. `files` come hottest first. */
export function addSourcesLeftOut({ meta }: Profile, files: string[]): void {
  const others = listOf<JsonObject>(meta.extra).filter((section) => section?.label !== SOURCES);
  const more = files.length > MAX_FILES ? [`and ${files.length - MAX_FILES} more`] : [];
  const entries = [
    entry('Not embedded (over --embed-limit, or not text)', [...files.slice(0, MAX_FILES), ...more]),
  ];
  meta.extra = files.length > 0 ? [...others, { label: SOURCES, entries }] : others;
}

function describeVerdict({ status, findings, libraries, quality }: Assessment): Entry[] {
  const stripped = libraries.filter((library) => library.status === 'exports-only').map(strippedLibraryKey);
  const lasting = findings.filter(({ severity }) => severity !== 'error');
  const warnings = lasting.filter(({ severity }) => severity === 'warning').map(({ code }) => code);
  const { shares } = quality;
  return [
    entry('Verdict', warnings.length > 0 ? `Read with care: ${warnings.join(', ')}` : 'No fault found'),
    entry('Status', status),
    ...lasting.map((found) => entry(found.code, describeFinding(found, quality))),
    ...(stripped.length > 0 ? [entry(STRIPPED, stripped)] : []),
    entry('Samples without any symbol', percent(shares.noSymbol)),
    entry('Samples with an unresolved leaf', percent(shares.unresolvedLeaf)),
    entry('Broken stacks', percent(shares.brokenStack)),
  ];
}

/** The report's message for missing symbols names the places that this run searched, so it is not used. */
function describeFinding({ code, message }: Finding, { librariesToFix }: Quality): string {
  if (code === 'debug-info-missing')
    return `${message.split('. ')[0]}. The job's report names the files to add.`;
  if (code !== 'symbols-missing' || librariesToFix.length === 0) return message;
  return (
    `Function names are missing for ${librariesToFix.slice(0, MAX_LIBRARIES).map(nameLibrary).join(', ')}. ` +
    "Run profsym again with --symbols from the build that was profiled. The job's report says where it looked."
  );
}
