// What only the import knows about a profile's faults.
import { listSome } from '../../../base';
import { JIT_ADVICE, type LibraryResult, type ProfileResult } from '../../../symbolicator';
import type { JitAdvice } from '../jit/advice';
import { lacksUnwindTables } from './debug-frame';
import type { Located } from './locate-binaries';
import type { Callers } from './perf-data';

const MAX_NAMES = 5;
const RECORD_WITH_DWARF = 'Record again with --call-graph dwarf, or with profsym record.';
const UNWINDABLE_ARCHES = ['x86_64', 'aarch64'];

/** Why a library was given no id, and so no names; and the cure. */
const DOUBTS = {
  replaced: [
    'was replaced while perf ran, and the capture has no build id for what ran before',
    'Record with --buildid-mmap, as profsym record does.',
  ],
  unidentified: [
    'has no build id in the capture, and no file at hand is provably the one that ran',
    'Link with -Wl,--build-id and record with --buildid-mmap, or add that very binary to --symbols.',
  ],
  unplaced: [
    "has only a .sym, which doesn't show where its code was mapped",
    'Add the binary to --symbols; a stripped one will do.',
  ],
} as const;

export interface Circumstances {
  callers: Callers;
  arch?: string;
  located: Located[];
  /** Those whose .debug_frame was used. */
  mended: Map<Located, unknown>;
  jit: JitAdvice;
}

/** Replaces a finding's guess at the cause, where the import knows it. The measurement stays. */
export function explainResult(known: Circumstances, result: ProfileResult): ProfileResult {
  const doubtOf = ({
    debugName,
    breakpadId,
  }: Pick<LibraryResult, 'debugName' | 'breakpadId'>): Doubt | undefined =>
    /^0*$/.test(breakpadId)
      ? known.located
          .filter(({ name }) => name === debugName)
          .map(doubtAbout)
          .find(Boolean)
      : undefined;
  const toFix = result.quality?.librariesToFix ?? [];
  const doubts = Object.values(DOUBTS).flatMap((doubt) => {
    const names = toFix.filter((library) => doubtOf(library) === doubt).map(({ debugName }) => debugName);
    return names.length > 0
      ? `${listOnce(names)} ${names.length > 1 ? 'each ' : ''}${doubt[0]}. ${doubt[1]}`
      : [];
  });

  const findings = result.findings.map((finding) => {
    const { code } = finding;
    const message = finding.message.replace(JIT_ADVICE, (general) => known.jit.names || general);
    const measurement = `${message.split('. ')[0]}.`;
    if (code === 'symbols-missing' && doubts.length > 0) {
      return { ...finding, message: [toFix.every(doubtOf) ? measurement : message, ...doubts].join(' ') };
    }
    const cause = code === 'unwind-failed' && whyNotUnwound(known, result);
    return { ...finding, message: cause ? `${measurement} ${cause}` : message };
  });
  const libraries = result.libraries.map((library): LibraryResult => {
    const doubt = doubtOf(library);
    if (!doubt) return library;
    return { ...library, lookedIn: [{ place: 'the capture', status: 'missing', detail: `it ${doubt[0]}` }] };
  });
  return { ...result, findings, libraries };
}

type Doubt = (typeof DOUBTS)[keyof typeof DOUBTS];

function doubtAbout({ file, binary, isGuess }: Located): Doubt | undefined {
  if (isGuess) return DOUBTS.unplaced;
  if (binary || file.buildId) return undefined;
  return file.wasReplaced ? DOUBTS.replaced : DOUBTS.unidentified;
}

function whyNotUnwound(
  { callers, arch, located, mended, jit }: Circumstances,
  result: ProfileResult,
): string | undefined {
  if (callers === 'unwound') return undefined;
  if (callers === 'none') return `No call graph was recorded. ${RECORD_WITH_DWARF}`;
  if (callers === 'frame-pointers') {
    return `The recorder followed frame pointers, which some of the code lacks. ${RECORD_WITH_DWARF} Or build all of it with -fno-omit-frame-pointer.`;
  }
  if (arch && !UNWINDABLE_ARCHES.includes(arch)) {
    return `samply can't unwind ${arch} code. Record with frame pointers, or let simpleperf unwind on the device.`;
  }
  // A stack ends in the first library that can't be unwound, so their shares add up.
  const blame = (isAtFault: (library: Located) => boolean): string | undefined => {
    const names = new Set(located.filter(isAtFault).map(({ name }) => name));
    const sampled = result.libraries.filter(({ debugName, share }) => share > 0 && names.has(debugName));
    const cutShort = sampled.reduce((sum, { share }) => sum + share, 0);
    const isCause = cutShort > (result.quality?.shares.brokenStack ?? 0) / 2;
    return isCause ? listOnce(sampled.map(({ debugName }) => debugName)) : undefined;
  };
  const absent = blame(({ binary }) => !binary);
  if (absent) {
    return (
      `Unwinding needs the very binaries that were recorded, and ${absent} could not be found. ` +
      'Add them to --symbols: stripped ones will do, but a .debug or .sym file will not.'
    );
  }
  if (jit.unwinding) return jit.unwinding;
  const bare = blame((library) => !mended.has(library) && lacksUnwindTables(library.binary ?? ''));
  return (
    bare &&
    `There are no unwind tables in ${bare}. Add the debug files to --symbols, for their .debug_frame, ` +
      'or build with -fasynchronous-unwind-tables.'
  );
}

const listOnce = (names: string[]): string => listSome([...new Set(names)], MAX_NAMES);
