import type { CostedFunction } from '../../interface/costs';
import { uninitialized } from '../../memory/arena';
import { KeyedList } from '../../model/keyed-list';
import { NONE } from '../../model/row-table';
import type { Tables } from '../../model/tables';
import { isUnresolvedName } from '../../quality/names';
import { functionOfCode, functionOfScriptFrame, type ScriptFunction } from './jit-names';
import { plainFile, plainLibrary, plainName } from './plain-name';

/** Numbers a profile's functions by name and library, as they are asked for. Inlined or not, a function is the same. */
export class FunctionList {
  readonly list = new KeyedList<CostedFunction>(({ name, library }) => `${library}\0${name}`);
  private readonly indexOfFrame: Int32Array;
  private readonly indexOfRow = new Map<number, number>();

  constructor(private readonly tables: Tables) {
    this.indexOfFrame = uninitialized(Int32Array, tables.frames.length).fill(NONE);
  }

  ofFrame(frame: number): number {
    if (this.indexOfFrame[frame] !== NONE) return this.indexOfFrame[frame];
    const { func, lib } = this.tables.frames.columns;
    const row = (lib[frame] + 1) * this.tables.funcs.length + func[frame];
    const index = this.indexOfRow.get(row) ?? this.list.intern(this.describe(func[frame], lib[frame]));
    this.indexOfRow.set(row, index);
    return (this.indexOfFrame[frame] = index);
  }

  /** Whether `frame` is a JIT's code for the script frame above it, and so no further call. */
  isCodeOf(frame: number, above: number): boolean {
    const { func } = this.tables.frames.columns;
    const { isJS } = this.tables.funcs.columns;
    return isJS[func[above]] > isJS[func[frame]] && this.ofFrame(frame) === this.ofFrame(above);
  }

  private describe(func: number, libIndex: number): CostedFunction {
    const { funcs, libs, resources, sources, strings } = this.tables;
    const name = strings.values[funcs.columns.name[func]] ?? '';
    const file = sources.values[funcs.columns.source[func]]?.filename ?? '';
    const script = funcs.columns.isJS[func] === 1 ? scriptFunctionOf(name, file) : functionOfCode(name);
    if (script) return { name: plainName(script.name), library: plainFile(script.file) };
    const lib = libs.values[libIndex];
    // A frame that came with a name, and no address, has its library only as a resource.
    const resource = strings.values[resources.columns.name[funcs.columns.resource[func]]];
    const library = lib ? lib.debugName || lib.name : (resource ?? '');
    return { name: isUnresolvedName(name) ? '' : plainName(name), library: plainLibrary(library) };
  }
}

/** samply's script frames have no file but the one in their name. */
function scriptFunctionOf(name: string, file: string): ScriptFunction {
  const named = file ? undefined : functionOfScriptFrame(name);
  return named ?? { name: name || '(anonymous)', file };
}
