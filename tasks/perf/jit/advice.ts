import type { JitSearch } from './find-names';
import { mapName } from './perf-map';

const MAX_PROCESSES = 3;

/** How to make each write its names, and how that shows on the recorded command line. */
const RUNTIMES = [
  { name: /^(node|npm|npx|MainThread)/, cure: 'node --perf-basic-prof', flag: /--perf.(basic.)?prof/ },
  {
    name: /^java/,
    cure: 'java -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit -XX:+PreserveFramePointer',
    flag: /DumpPerfMapAtExit/,
  },
  // It makes code only when it has been asked for a map.
  { name: /^python/, cure: '', flag: /^/ },
];

/** Each is a cause with its cure, or empty if the capture shows none. */
export interface JitAdvice {
  names: string;
  unwinding: string;
}

export function adviseOnJit(searches: JitSearch[], commandLine: string): JitAdvice {
  const join = (advice: string[]): string => [...new Set(advice)].slice(0, MAX_PROCESSES).join(' ');
  const lacking = searches.filter(({ found }) => !found);
  const unwinding = searches.flatMap((search) => {
    const { name } = search.process;
    if (/^python/.test(name) && !search.found) {
      return `Python's stacks are unwound with its perf map. ${adviceFor(search, commandLine)}`;
    }
    const lacksFramePointers = /^java/.test(name) && !commandLine.includes('+PreserveFramePointer');
    return lacksFramePointers
      ? "Java's code can be unwound only if it runs with -XX:+PreserveFramePointer."
      : [];
  });
  return {
    names: join((lacking.length > 0 ? lacking : searches).map((search) => adviceFor(search, commandLine))),
    unwinding: join(unwinding),
  };
}

function adviceFor({ process, found, refused }: JitSearch, commandLine: string): string {
  const { pid, name, dumpPath } = process;
  if (found) {
    const file = dumpPath ? 'jitdump' : 'perf map';
    return found.isTimed
      ? `The jitdump of ${name} lacks some of the code. Let the program end by itself, so that it writes all of it.`
      : `The ${file} of ${name} lacks some of the code, or gives its addresses to several functions. ` +
          `A jitdump tells them apart if perf records with -k mono${dumpPath ? '' : ' (node --perf-prof writes one)'}.`;
  }
  const file = dumpPath ?? `/tmp/${mapName(pid)}`;
  const cause =
    refused.length > 0
      ? `${refused.join('; ')}.`
      : `${file} of ${name} was not found there, beside the capture or in --symbols.`;
  const runtime = RUNTIMES.find((each) => each.name.test(name));
  const copy = "this run's file beside the capture, before the machine or its container goes.";
  if (dumpPath || runtime?.flag.test(commandLine)) {
    return `${cause} Copy ${copy}${runtime?.name.test('java') ? ' Java writes none if it is killed.' : ''}`;
  }
  const cure = runtime ? `with ${runtime.cure}` : "with its runtime's option for a perf map or jitdump";
  return `${cause} If it wrote one, copy ${copy} If not, record again ${cure}.`;
}
