// Newer processed formats have no nulls in the frame and function tables. A bit of the row's `flags` says whether
// a column has a value, and the columns that said yes or no became bits too. The model keeps the older form.

export interface Flags {
  /** The first format that has them. */
  since: number;
  /** The columns that are now a bit. */
  replaced: Record<string, number>;
  /** The columns that mean something only with their bit. The first of each bit decides it. */
  guarded: Record<string, number>;
}

export const FRAME_FLAGS: Flags = {
  since: 71,
  replaced: { inlineDepth: 1 },
  guarded: {
    address: 2,
    lib: 2,
    category: 4,
    subcategory: 4,
    nativeSymbol: 8,
    line: 16,
    column: 32,
    originalLocation: 64,
  },
};

export const FUNC_FLAGS: Flags = {
  since: 75,
  replaced: { isJS: 1, relevantForJS: 2 },
  guarded: { resource: 4, source: 8, lineNumber: 16, columnNumber: 32, originalLocation: 64 },
};

/** Any other bit is an extra. */
export const KNOWN_FLAGS = 127;
