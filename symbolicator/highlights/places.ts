import { NONE } from '../model/row-table';
import { ResourceType, type Tables } from '../model/tables';

/** C++ templates can spell a name in megabytes. */
const LONGEST_TEXT = 4000;

export const shorten = (text: string, longest = LONGEST_TEXT): string =>
  text.length > longest ? `${text.slice(0, longest - 1)}…` : text;

/** NUL ends a field. */
export const field = (text: string): string =>
  shorten(text.includes('\0') ? text.replaceAll('\0', ' ') : text);

/** Numbers the places of `Detail.functions`, in the order in which they are met. */
export class Places {
  readonly indexes = new Map<string, number>();
  /** By source: the library and the place of its last native function. Most others have the same. */
  private readonly lastLib: Int32Array;
  private readonly lastIndex: Int32Array;

  constructor(private readonly tables: Tables) {
    this.lastLib = new Int32Array(tables.sources.values.length + 1).fill(NONE);
    this.lastIndex = new Int32Array(this.lastLib.length);
  }

  /** `func` is NONE for nameless code. */
  indexOf(func: number, lib: number): number {
    const { isJS, source, lineNumber } = this.tables.funcs.columns;
    if (func === NONE || lib === NONE || isJS[func] === 1 || lineNumber[func] > 0)
      return this.intern(func, lib);
    const slot = (source[func] + 1) | 0;
    if (this.lastLib[slot] !== lib) this.lastIndex[slot] = this.intern(func, lib);
    this.lastLib[slot] = lib;
    return this.lastIndex[slot];
  }

  private intern(func: number, lib: number): number {
    const place = this.describe(func, lib);
    return this.indexes.get(place) ?? this.indexes.set(place, this.indexes.size).size - 1;
  }

  private describe(func: number, lib: number): string {
    const { funcs, libs, resources, sources, strings } = this.tables;
    let library = lib === NONE ? '' : libs.values[lib].debugName || libs.values[lib].name || '';
    if (func === NONE) return `unresolved\0${field(library)}\0\0\0`;
    const { isJS, resource, source, lineNumber } = funcs.columns;
    // A profile that came with its names may have libraries only as resources.
    if (
      lib === NONE &&
      resource[func] !== NONE &&
      resources.columns.type[resource[func] | 0] === ResourceType.library
    ) {
      library = strings.values[resources.columns.name[resource[func] | 0] | 0] ?? '';
    }
    const file = source[func] === NONE ? '' : sources.values[source[func] | 0].filename;
    const kind = isJS[func] === 1 ? 'js' : library || file ? 'native' : 'label';
    return `${kind}\0${field(library)}\0${field(file)}\0${lineNumber[func] > 0 ? lineNumber[func] : ''}\0`;
  }
}
