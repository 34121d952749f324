const ADDRESS = /^0x[0-9a-f]+$/i;
/** An address in a library that was found, as we and as simpleperf's importers write it. */
const ADDRESS_IN_LIBRARY = /^(<unknown at .*>|[^(]*[^ (]\+0x[0-9a-f]+)$/;
/** What samply and dump_syms call a function whose bounds they know, but not its name. */
const PLACEHOLDER = /^(fun_[0-9a-f]+|<unknown in .*>|<name omitted>|<\S+ ELF section in .*>)$/;

/** The name of a frame that was never looked up, or whose library was not found. */
export const isAddressName = (name: string): boolean => ADDRESS.test(name);

export const isPlaceholderName = (name: string): boolean => PLACEHOLDER.test(name);

/** Whether a function's name says nothing about it, as `0x1a2b`, `fun_1a2b` and `<unknown at 0x1a2b>` do. */
export function isUnresolvedName(name: string): boolean {
  return name === '' || isAddressName(name) || ADDRESS_IN_LIBRARY.test(name) || isPlaceholderName(name);
}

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
const ENTRY_POINT = new RegExp(`^_*(${ENTRY_POINTS.join('|')})${SUFFIX}`);
const MAIN = new RegExp(`^_*w?(main|WinMain)${SUFFIX}`);

export const isEntryPointName = (name: string): boolean => ENTRY_POINT.test(name);

export const isMainName = (name: string): boolean => MAIN.test(name);

/** SpiderMonkey's own functions that go on with a suspended async function or generator. */
export const isResumptionName = (name: string): boolean =>
  name === 'AsyncFunctionNext' || name === 'InterpretGeneratorResume';
