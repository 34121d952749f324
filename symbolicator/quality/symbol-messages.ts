import { JIT_ADVICE } from '../interface/jit-advice';
import type { Shares } from '../interface/quality';
import type { LibraryStatus } from '../interface/result';
import { listSome } from '../list-some';
import type { JudgedLibrary } from './libraries';
import { nameLibrary } from './library-label';
import type { SymbolShare } from './rules';
import { percent, share, type Tally } from './tally';

const MAX_LIBRARIES = 3;
const MAX_PLACES = 6;

const SYMPTOMS: Record<SymbolShare, string> = {
  noSymbol: 'have no function name at any depth',
  unresolvedLeaf: 'end in a function without a name',
  unresolvedProgram: 'are in code of the program that lacks symbols',
  unresolvedSystem: 'are running in system code that has no function names',
};

const CAUSES: Record<LibraryStatus, string> = {
  missing: 'has no symbols',
  'exports-only': 'is stripped, so its private functions have no name',
  mismatch: 'has symbols only from another build',
  corrupt: 'has a damaged symbol file',
  unreachable: 'has no symbols, because a symbol source could not be reached',
  incomplete: 'lacks a part of its debug information',
  resolved: 'has a symbol file that does not cover the sampled code',
};

const ADVICE: Record<LibraryStatus, string> = {
  missing: "Pass --symbols with this build's symbol files or unstripped binaries.",
  'exports-only': 'Pass --symbols with the unstripped binary or its debug file.',
  mismatch: 'Pass --symbols from the very build that was profiled: a rebuild has another id.',
  corrupt: 'Download or make the symbol file again.',
  unreachable: 'Check that the source can be reached from this machine, and run again.',
  incomplete: 'Pass --symbols with those files too, as they were when the program was linked.',
  resolved: 'Make the symbol file again, from the unstripped binary.',
};

export const describeSymptom = (shares: Shares, name: SymbolShare): string =>
  `${percent(shares[name])} of samples ${SYMPTOMS[name]}.`;

const listDistinct = (items: string[]): string => listSome([...new Set(items)], MAX_PLACES);

/** With what was found in place of its symbols, such as a file with the right name and the wrong id. */
function causeOf(lib: JudgedLibrary): string {
  if (lib.serverFailed) return `${nameLibrary(lib)} got no answer from the symbol server.`;
  const details = lib.lookedIn.flatMap(({ detail }) => detail ?? []);
  return `${nameLibrary(lib)} ${CAUSES[lib.status]}${details.length > 0 ? ` (${listDistinct(details)})` : ''}.`;
}

function adviceFor({ isSystem, serverFailed, status }: JudgedLibrary): string {
  if (serverFailed) return 'Mend what server-failed says, and run again.';
  return isSystem && (status === 'missing' || status === 'exports-only')
    ? "For a system library, install its debug package, or pass --symbols with the system's debug files."
    : ADVICE[status];
}

/** What is missing, library by library, and what to do about it. */
export function describeMissingSymbols(symptom: string, tally: Tally, toFix: JudgedLibrary[]): string {
  const shown = toFix.slice(0, MAX_LIBRARIES);
  const causes = shown.map(causeOf);
  if (toFix.length > shown.length) causes.push(`The report lists ${toFix.length - shown.length} more.`);
  const places = shown.flatMap((lib) => (lib.serverFailed ? [] : lib.lookedIn.map(({ place }) => place)));
  if (places.length > 0) causes.push(`Searched ${listDistinct(places)}.`);
  const advice = new Set(shown.map(adviceFor));

  const inNoLibrary = share(tally.leafInNoLibrary, tally.symbolBase);
  if (inNoLibrary > 0.25 || (inNoLibrary > 0 && shown.length === 0)) {
    causes.push(`${percent(inNoLibrary)} end at an address in no library, as JIT code does.`);
    advice.add(JIT_ADVICE);
  }
  if (advice.size === 0) {
    advice.add('For kernel code, record as root or with kernel.kptr_restrict=0; or record user code alone.');
  }
  return [symptom, ...causes, ...advice].join(' ');
}

export function describeIncomplete(libraries: JudgedLibrary[]): string {
  const names = listDistinct(libraries.map(({ debugName }) => debugName));
  const details = libraries.flatMap(({ lookedIn }) =>
    lookedIn.flatMap(({ status, detail }) => (status === 'incomplete' ? (detail ?? []) : [])),
  );
  return (
    `Inline frames and lines may be missing in ${names}. ` +
    `Some debug information is absent or of another build: ${details.slice(0, MAX_LIBRARIES).join('; ')}. ${ADVICE.incomplete}`
  );
}
