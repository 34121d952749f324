import { uninitialized } from '../memory/arena';
import { NONE } from '../model/row-table';
import { ResourceType, type Tables } from '../model/tables';
import { type FrameNames, namelessCode } from './frame-names';

/** C++ templates can spell a name in megabytes. */
const LONGEST_TEXT = 4000;

/** NUL ends a field, and a line break a function. */
export function field(text: string): string {
  const short = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
  return short.includes('\0') || short.includes('\n') ? short.replace(/[\0\n]/g, ' ') : short;
}

/** Numbers functions in the order in which they are met. They are the Profiler's, but a library's nameless code is one. */
export class FunctionList {
  length = 0;
  private readonly idOfKey: Int32Array;
  private readonly frameOfId: Int32Array;
  private readonly func: Float64Array;

  constructor(
    private readonly tables: Tables,
    private readonly names: FrameNames,
  ) {
    this.idOfKey = uninitialized(Int32Array, names.keyCount).fill(NONE);
    this.frameOfId = uninitialized(Int32Array, names.keyCount);
    this.func = tables.frames.columns.func;
  }

  idOf(frame: number): number {
    const named = this.names.keys[frame];
    const key = named >= this.names.firstNamelessKey ? named : this.func[frame] | 0;
    if (this.idOfKey[key] === NONE) this.frameOfId[(this.idOfKey[key] = this.length++)] = frame;
    return this.idOfKey[key];
  }

  /** Per frame. It also numbers the functions that only markers and allocations have. */
  ids(): Int32Array {
    const ids = uninitialized(Int32Array, this.tables.frames.length);
    for (let frame = 0; frame < ids.length; frame++) ids[frame] = this.idOf(frame);
    return ids;
  }

  /** As in `Detail.functions`. */
  describe(): string {
    const { frames, funcs, libs, resources, sources, strings } = this.tables;
    const { name, isJS, resource, source, lineNumber } = funcs.columns;
    const libraries = libs.values.map((lib) => field(lib.debugName || lib.name || ''));
    const files = sources.values.map(({ filename }) => field(filename));
    // A profile that came with its names may have libraries only as resources.
    const libraryOfResource = (row: number): string =>
      row !== NONE && resources.columns.type[row] === ResourceType.library
        ? field(strings.values[resources.columns.name[row]] ?? '')
        : '';

    // Most functions begin like the last one of their file.
    const [heads, libOfHead] = [files.map(() => ''), new Int32Array(files.length).fill(NONE)];
    const headOf = (func: number, lib: number): string => {
      const library = lib === NONE ? libraryOfResource(resource[func] | 0) : libraries[lib];
      const file = source[func] === NONE ? '' : files[source[func] | 0];
      const kind = isJS[func] === 1 ? 'js' : library || file ? 'native' : 'label';
      return [kind, library, file, lineNumber[func] > 0 ? lineNumber[func] : '', ''].join('\0');
    };
    const parts: string[] = [];
    const { lib: libOfFrame } = frames.columns;
    for (let id = 0; id < this.length; id++) {
      const frame = this.frameOfId[id];
      const func = this.func[frame] | 0;
      const lib = libOfFrame[frame] | 0;
      const file = source[func] | 0;
      if (this.names.isNameless(this.names.keys[frame])) {
        parts.push(`unresolved\0${libraries[lib] ?? ''}\0\0\0${namelessCode(libraries[lib])}\n`);
        continue;
      }
      const isPlain = lib !== NONE && file !== NONE && isJS[func] !== 1 && !(lineNumber[func] > 0);
      if (isPlain && libOfHead[file] !== lib) heads[file] = headOf(func, (libOfHead[file] = lib));
      parts.push(
        isPlain ? heads[file] : headOf(func, lib),
        field(strings.values[name[func] | 0] ?? ''),
        '\n',
      );
    }
    return parts.join('');
  }
}
