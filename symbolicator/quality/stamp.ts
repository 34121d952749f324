import type { JsonObject, Profile } from '../model/profile';
import type { Finding } from '../result';
import type { Assessment } from './assess';
import { nameLibrary } from './symbol-messages';
import { percent } from './tally';
import type { Quality } from './types';

const VERDICT = 'profsym verdict';
const CAPTURE = 'profsym capture';
const MAX_LIBRARIES = 5;

interface Entry {
  label: string;
  format: 'string';
  value: string;
}

const entry = (label: string, value: string): Entry => ({ label, format: 'string', value });

/**
 * Puts the verdict, and `info`, where the Profiler's info panel shows them.
 * It says only what follows from the profile's content, and nothing of this run, so a second run changes nothing.
 */
export function stampVerdict(
  { meta }: Profile,
  assessment: Assessment,
  info: Record<string, string> = {},
): void {
  meta.symbolicated = assessment.status === 'symbolicated' || assessment.status === 'partial';

  const sections = (Array.isArray(meta.extra) ? meta.extra : []) as (JsonObject | null)[];
  const earlier = sections.find((section) => section?.label === CAPTURE)?.entries;
  const settings = new Map(
    (Array.isArray(earlier) ? (earlier as (Entry | null)[]) : []).map((e) => [e?.label, e]),
  );
  for (const [label, value] of Object.entries(info)) settings.set(label, entry(label, value));

  meta.extra = [
    { label: VERDICT, entries: describeVerdict(assessment) },
    ...(settings.size > 0 ? [{ label: CAPTURE, entries: [...settings.values()] }] : []),
    ...sections.filter((section) => section?.label !== VERDICT && section?.label !== CAPTURE),
  ];
}

function describeVerdict({ status, findings, quality }: Assessment): Entry[] {
  const lasting = findings.filter(({ severity }) => severity !== 'error');
  const warnings = lasting.filter(({ severity }) => severity === 'warning').map(({ code }) => code);
  const { shares } = quality;
  return [
    entry('Verdict', warnings.length > 0 ? `Read with care: ${warnings.join(', ')}` : 'No fault found'),
    entry('Status', status),
    ...lasting.map((found) => entry(found.code, describeFinding(found, quality))),
    entry('Samples without any symbol', percent(shares.noSymbol)),
    entry('Samples with an unresolved leaf', percent(shares.unresolvedLeaf)),
    entry('Broken stacks', percent(shares.brokenStack)),
  ];
}

/** The report's message for missing symbols names the places that this run searched, so it is not used. */
function describeFinding({ code, message }: Finding, { librariesToFix }: Quality): string {
  if (code !== 'symbols-missing' || librariesToFix.length === 0) return message;
  return (
    `Function names are missing for ${librariesToFix.slice(0, MAX_LIBRARIES).map(nameLibrary).join(', ')}. ` +
    "Run profsym again with --symbols from the build that was profiled. The job's report says where it looked."
  );
}
