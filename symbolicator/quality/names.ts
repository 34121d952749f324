import { Trait } from './traits';

const ADDRESS = /^0x[0-9a-f]+$/i;
/** An address in a library that was found, as we and as simpleperf's importers write it. */
const ADDRESS_IN_LIBRARY = /^(<unknown at .*>|[^(]*[^ (]\+0x[0-9a-f]+)$/;
/** What samply and dump_syms call a function whose bounds they know, but not its name. */
const PLACEHOLDER = /^(fun_[0-9a-f]+|<unknown in .*>|<name omitted>|<\S+ ELF section in .*>)$/;

/** What folded stacks have for a frame without a name: that, or its library. */
const IN_BRACKETS = /^\[(unknown|[^ ]+\.so(\.\d+)*|kernel\.kallsyms)\]$/;

/** The functions in which a thread, a goroutine or a fiber begins, less any leading underscores. */
const ENTRY_POINTS = [
  // Linux, Android and macOS
  'start|EntryPoint|start_main|(GI_+)?clone3?|start_thread|libc_start_\\w+|libc_init|start_context',
  'thread_start|pthread_start|start_wqthread|dl_start\\w*',
  // Windows
  'RtlUserThreadStart|BaseThreadInitThunk|LdrInitializeThunk|RtlUserFiberStart',
  // Go, which also switches to a stack of its own for the scheduler and the collector
  'runtime\\.(goexit|mstart|mcall|morestack|systemstack|rt0_go)',
  // Coroutine libraries
  'make_fcontext|\\w*(coroutine|coro|fiber|context)_(entry|start|trampoline)|caml_runstack',
];
/** Parameters, a symbol's version, or what a compiler adds. Go's `main.work` is a function of the package `main`. */
const SUFFIX = '($|[(@]|\\.(abi0|cold|part|isra|constprop))';
const MAIN = new RegExp(`^_*w?(main|WinMain)${SUFFIX}`);
const ENTRY_POINT = new RegExp(`^_*(w?(main|WinMain)|${ENTRY_POINTS.join('|')})${SUFFIX}`);

/** A set would have to hash all of each name. */
const isSignalReturn = (name: string): boolean =>
  name === '__restore_rt' || name === '__kernel_rt_sigreturn' || name === '_sigtramp';

/** SpiderMonkey's own functions that go on with a suspended async function or generator. */
const isResumption = (name: string): boolean =>
  name === 'AsyncFunctionNext' || name === 'InterpretGeneratorResume';

/** The traits of a name that says nothing about its function, or 0. */
function traitsOfUnresolved(name: string): number {
  // Most names are long and real, and need no pattern.
  const first = name[0];
  if (first === '0' && ADDRESS.test(name)) return Trait.unresolved | Trait.lacksSymbols | Trait.native;
  if ((first === '<' || first === 'f') && PLACEHOLDER.test(name)) {
    return Trait.unresolved | Trait.lacksSymbols | Trait.placeholder;
  }
  if (first === '[' && IN_BRACKETS.test(name)) return Trait.unresolved;
  const isGap = (first === '<' || endsInOffset(name)) && ADDRESS_IN_LIBRARY.test(name);
  return isGap || name === '' ? Trait.unresolved : 0;
}

function endsInOffset(name: string): boolean {
  let at = name.length - 1;
  while (at > 0 && isHexDigit(name.charCodeAt(at))) at--;
  return at > 0 && name[at] === 'x';
}

const isHexDigit = (code: number): boolean =>
  (code >= 0x30 && code <= 0x39) || (code >= 0x61 && code <= 0x66);

/** Whether a function's name says nothing about it, as `0x1a2b`, `fun_1a2b` and `<unknown at 0x1a2b>` do. */
export const isUnresolvedName = (name: string): boolean => traitsOfUnresolved(name) !== 0;

export function traitsOfName(name: string, isJs: boolean): number {
  if (isResumption(name)) return Trait.js | Trait.resumption;
  if (isJs) return Trait.js;
  if (isSignalReturn(name)) return Trait.signalReturn;
  if (!ENTRY_POINT.test(name)) return traitsOfUnresolved(name);
  return MAIN.test(name) ? Trait.entryPoint | Trait.main : Trait.entryPoint;
}
