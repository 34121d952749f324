import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { isUnresolvedName } from '../quality/names';
import type { Named } from './types';

/** C++ templates can spell a name in megabytes. */
const LONGEST_TEXT = 300;

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** Tells which frames a reader would take for the same function, and what to call them. */
export class FrameNames {
  /** Every key is below this. */
  readonly keyCount: number;
  private readonly keys: Int32Array;
  /** Per function: 0 if not yet known, 1 if it has a name, 2 if not. */
  private readonly funcStates: Uint8Array;
  private readonly frameOfKey: Int32Array;

  constructor(private readonly tables: Tables) {
    this.keyCount = tables.funcs.length * 2 + tables.libs.values.length + 1;
    this.keys = new Int32Array(tables.frames.length).fill(NONE);
    this.funcStates = new Uint8Array(tables.funcs.length);
    this.frameOfKey = new Int32Array(this.keyCount);
  }

  /** A function has one key where it is called and one where it is inlined. Nameless code has one per library. */
  keyOf(frame: number): number {
    if (this.keys[frame] === NONE) {
      const { func, lib, inlineDepth } = this.tables.frames.columns;
      const key = this.isUnresolved(func[frame])
        ? this.tables.funcs.length * 2 + lib[frame] + 1
        : func[frame] * 2 + (inlineDepth[frame] > 0 ? 1 : 0);
      this.keys[frame] = key;
      this.frameOfKey[key] = frame;
    }
    return this.keys[frame];
  }

  describe(key: number): Named {
    const { frames, funcs, libs, strings } = this.tables;
    const frame = frames.row(this.frameOfKey[key]);
    const lib = libs.values[frame.lib];
    const library = lib && shorten(lib.debugName || lib.name);
    const place = library ? { library } : {};
    if (this.isUnresolved(frame.func)) {
      return {
        name: library ? `no symbol in ${library}` : 'code outside any library',
        kind: 'unresolved',
        ...place,
      };
    }
    const func = funcs.row(frame.func);
    const native = frame.inlineDepth > 0 ? 'inline' : 'native';
    const kind = func.isJS === 1 ? 'js' : lib ? native : 'label';
    return { name: shorten(strings.values[func.name] ?? ''), kind, ...place };
  }

  fileOf(key: number): string | undefined {
    const { frames, funcs, sources } = this.tables;
    const func = frames.columns.func[this.frameOfKey[key]];
    const source = this.isUnresolved(func) ? undefined : sources.values[funcs.columns.source[func]];
    return source && shorten(source.filename);
  }

  private isUnresolved(func: number): boolean {
    if (this.funcStates[func] === 0) {
      const name = this.tables.strings.values[this.tables.funcs.columns.name[func]];
      this.funcStates[func] = isUnresolvedName(name ?? '') ? 2 : 1;
    }
    return this.funcStates[func] === 2;
  }
}
