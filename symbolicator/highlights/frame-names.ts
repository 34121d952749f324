import type { Named } from '../interface/highlights';
import { uninitialized, zeros } from '../memory/arena';
import type { Tables } from '../model/tables';
import { isUnresolvedName } from '../quality/names';
import { shorten } from './places';
import { functionOfFrames } from './same-function';

/** C++ templates can spell a name in megabytes. */
const LONGEST_TEXT = 300;

export const namelessCode = (library?: string): string =>
  library ? `no symbol in ${library}` : 'code outside any library';

/** Tells which frames a reader would take for the same function, and what to call them. */
export class FrameNames {
  /** Every key is below this. */
  readonly keyCount: number;
  /** Per frame. A function has one key where it is called and one where it is inlined. Nameless code has one per library. */
  readonly keys: Int32Array;
  readonly firstNamelessKey: number;
  private readonly frameOfKey: Int32Array;

  constructor(private readonly tables: Tables) {
    const { frames, funcs, libs, strings } = tables;
    this.firstNamelessKey = funcs.length * 2;
    this.keyCount = this.firstNamelessKey + libs.values.length + 1;
    this.keys = uninitialized(Int32Array, frames.length);
    this.frameOfKey = zeros(Int32Array, this.keyCount);
    const nameless = findNameless(funcs.columns.name.subarray(0, funcs.length), strings.values);
    const { lib, inlineDepth } = frames.columns;
    assignKeys(this.keys, this.frameOfKey, nameless, functionOfFrames(tables), lib, inlineDepth);
  }

  describe(key: number): Named {
    const { frames, funcs, libs, strings } = this.tables;
    const frame = this.frameOfKey[key];
    const lib = libs.values[frames.columns.lib[frame]];
    const library = (lib && shorten(lib.debugName || lib.name, LONGEST_TEXT)) || undefined;
    if (key >= this.firstNamelessKey) {
      return { name: namelessCode(library), kind: 'unresolved', library };
    }
    const func = frames.columns.func[frame];
    const native = key % 2 === 1 ? 'inline' : 'native';
    const kind = funcs.columns.isJS[func] === 1 ? 'js' : lib ? native : 'label';
    return { name: shorten(strings.values[funcs.columns.name[func]] ?? '', LONGEST_TEXT), kind, library };
  }

  fileOf(func: number): string | undefined {
    const { funcs, sources } = this.tables;
    const source = sources.values[funcs.columns.source[func]];
    return source && shorten(source.filename, LONGEST_TEXT);
  }

  isNameless(key: number): boolean {
    return key >= this.firstNamelessKey;
  }
}

function findNameless(nameOfFunc: ArrayLike<number>, strings: string[]): Uint8Array {
  const nameless = uninitialized(Uint8Array, nameOfFunc.length);
  for (let func = 0; func < nameless.length; func++) {
    nameless[func] = +isUnresolvedName(strings[nameOfFunc[func]] ?? '');
  }
  return nameless;
}

function assignKeys(
  keys: Int32Array,
  frameOfKey: Int32Array,
  nameless: Uint8Array,
  func: ArrayLike<number>,
  lib: ArrayLike<number>,
  inlineDepth: ArrayLike<number>,
): void {
  for (let frame = 0; frame < keys.length; frame++) {
    const ofLibrary = nameless.length * 2 + lib[frame] + 1;
    const ofFunction = func[frame] * 2 + (inlineDepth[frame] > 0 ? 1 : 0);
    keys[frame] = nameless[func[frame]] === 1 ? ofLibrary : ofFunction;
    frameOfKey[keys[frame]] = frame;
  }
}
