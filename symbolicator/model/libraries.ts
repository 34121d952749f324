import { LimitError } from '../errors';
import type { Library } from '../interface/library';
import { MAX_LIBRARY_TEXT, overCount } from '../limits';

export const LIBRARY_FIELDS = ['debugName', 'breakpadId', 'name', 'path', 'debugPath', 'codeId', 'arch'];

export function toLibrary(lib: Record<string, unknown>): Library {
  const text = (key: string): string | null => {
    const value = lib[key];
    if (typeof value !== 'string') return null;
    if (value.length <= MAX_LIBRARY_TEXT) return value;
    throw new LimitError(overCount(`a library's ${key}`, MAX_LIBRARY_TEXT, 'characters'));
  };
  return {
    debugName: text('debugName') ?? '',
    breakpadId: text('breakpadId') ?? '',
    name: text('name') ?? '',
    path: text('path') ?? '',
    debugPath: text('debugPath') ?? '',
    codeId: text('codeId'),
    arch: text('arch'),
  };
}

/** Two builds may differ only in the part of the build id that Breakpad's leaves out. */
export function libraryKey({ debugName, breakpadId, codeId }: Library): string {
  return `${debugName}/${(breakpadId + (codeId?.slice(32) ?? '')).toUpperCase()}`;
}

/** Whether an id can stand for one build. Profilers write an empty or all-zero one where a file has none. */
export function isUsableId(breakpadId: string): boolean {
  return /^[0-9a-f]{9,40}$/i.test(breakpadId) && /[^0]/.test(breakpadId);
}

/**
 * Firefox's child processes list their executable with an id but no name.
 * Gives a function that replaces such a library by its named twin among `libraries`.
 */
export function namedTwinFinder(libraries: Library[]): (library: Library) => Library {
  const named = new Map<string, Library>();
  for (const library of libraries.toReversed()) {
    if (library.debugName && isUsableId(library.breakpadId))
      named.set(library.breakpadId.toUpperCase(), library);
  }
  return (library) =>
    library.debugName ? library : (named.get(library.breakpadId.toUpperCase()) ?? library);
}
