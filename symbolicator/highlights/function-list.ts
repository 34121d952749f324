import { uninitialized } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { type FrameNames, namelessCode } from './frame-names';
import { Places, shorten } from './places';

/** Past this many characters, names are cut short, since a large batch unpacks them on the main thread. */
const ALL_NAMES = 32_000_000;
const SHORT_NAME = 200;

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
    const places = new Places(this.tables);
    const [placeOf, names]: [number[], string[]] = [[], []];
    this.addEach(places, placeOf, names);
    return JSON.stringify([[...places.indexes.keys()], placeOf, names]);
  }

  private addEach(places: Places, placeOf: number[], names: string[]): void {
    const { frames, funcs, libs, strings } = this.tables;
    const { lib } = frames.columns;
    const { name } = funcs.columns;
    for (let id = 0, room = ALL_NAMES; id < this.length; id++) {
      const frame = this.frameOfId[id];
      const func = this.names.isNameless(this.names.keys[frame]) ? NONE : this.func[frame] | 0;
      const library = func === NONE ? libs.values[lib[frame] | 0] : undefined;
      placeOf.push(places.indexOf(func, lib[frame] | 0));
      const own =
        func === NONE
          ? namelessCode(library?.debugName || library?.name)
          : (strings.values[name[func] | 0] ?? '');
      names.push(shorten(own, room > 0 ? undefined : SHORT_NAME));
      room -= names[id].length;
    }
  }
}
