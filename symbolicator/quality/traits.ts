/** Bits that describe a frame. One that is neither `native` nor `js` is a label. */
export const enum Trait {
  /** Machine code, in a library or not. */
  native = 1 << 0,
  js = 1 << 1,
  inlined = 1 << 2,
  /** Its name comes from debug information. Any other may be that of the nearest export. */
  hasLine = 1 << 3,

  unresolved = 1 << 4,
  /** Better symbols would name it. A gap between the functions of good ones is only `unresolved`. */
  lacksSymbols = 1 << 5,
  /** A made-up name such as `fun_1a2b`. */
  placeholder = 1 << 6,
  entryPoint = 1 << 7,
  main = 1 << 8,
  resumption = 1 << 9,

  inLibrary = 1 << 10,
  // The role of that library:
  program = 1 << 11,
  libc = 1 << 12,
  starter = 1 << 13,
  kernel = 1 << 14,

  /** The code that a signal handler returns to. The interrupted stack lies beyond it. */
  signalReturn = 1 << 15,
}

/** Whether a frame stands for a call in user space, which an unwinder has to find. */
export const isUserCall = (bits: number): boolean =>
  (bits & (Trait.native | Trait.inlined | Trait.kernel)) === Trait.native;
