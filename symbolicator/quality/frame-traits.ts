import { win32 } from 'node:path';
import { uninitialized } from '../memory/arena';
import { categoryNamed } from '../model/checks';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import { ResourceType, type Tables } from '../model/tables';
import { type LibraryName, roleOf } from './library-roles';
import { traitsOfName } from './names';
import { Trait } from './traits';

/** What the verdicts need to know of each frame. */
export interface FrameTraits {
  traits: Uint16Array;
  /** An index into the next two, or NONE for a frame in no library. */
  lib: Int32Array;
  /** The profile's libraries, then those that it knows by path alone. */
  libraries: LibraryName[];
  roles: Uint16Array;
}

export function findFrameTraits({ tables, meta }: Profile): FrameTraits {
  const { lib, libraries } = findLibraries(tables);
  const roles = Uint16Array.from(libraries, roleOf);
  const traits = combineTraits(tables, findFuncTraits(tables), lib, roles, categoryNamed(meta, 'Kernel'));
  return { traits, lib, libraries, roles };
}

function findFuncTraits({ funcs, strings: { values } }: Tables): Uint16Array {
  const { name, isJS } = funcs.columns;
  const traits = uninitialized(Uint16Array, funcs.length);
  for (let func = 0; func < traits.length; func++) {
    traits[func] = traitsOfName(values[name[func]] ?? '', isJS[func] === 1);
  }
  return traits;
}

function combineTraits(
  { frames, nativeSymbols }: Tables,
  funcTraits: Uint16Array,
  lib: Int32Array,
  roles: Uint16Array,
  kernelCategory: number,
): Uint16Array {
  const { func, inlineDepth, category, line, address, nativeSymbol } = frames.columns;
  const traits = uninitialized(Uint16Array, frames.length);
  for (let frame = 0; frame < traits.length; frame++) {
    const bits =
      funcTraits[func[frame]] |
      (lib[frame] === NONE ? 0 : Trait.native | Trait.inLibrary | roles[lib[frame]]) |
      (line[frame] === NONE ? 0 : Trait.hasLine) |
      (inlineDepth[frame] > 0 ? Trait.inlined : 0);
    const isKernel = kernelCategory >= 0 && category[frame] === kernelCategory;
    traits[frame] = isKernel ? (bits & ~Trait.program) | Trait.kernel : bits;
    // In a stripped libc: no call lies in a function's first byte, but the trampoline's unwind entry begins one early.
    const isUnnamedInLibc = bits & Trait.placeholder && bits & Trait.libc;
    if (isUnnamedInLibc && nativeSymbols.columns.address[nativeSymbol[frame]] === address[frame]) {
      traits[frame] |= Trait.signalReturn;
    }
  }
  return traits;
}

/** A profile that came with its names, as a simpleperf trace does, has libraries only as resources. */
function findLibraries(tables: Tables): Pick<FrameTraits, 'lib' | 'libraries'> {
  const { libs, frames, funcs, resources, strings } = tables;
  const libraries: LibraryName[] = [...libs.values];
  const lib = new Int32Array(frames.columns.lib.subarray(0, frames.length));
  if (libraries.length > 0) return { libraries, lib };

  for (let resource = 0; resource < resources.length; resource++) {
    const path = strings.values[resources.columns.name[resource]] ?? '';
    const name = win32.basename(path);
    libraries.push({ name, debugName: name, breakpadId: '', path });
  }
  for (let frame = 0; frame < frames.length; frame++) {
    const resource = funcs.columns.resource[frames.columns.func[frame]];
    if (resources.columns.type[resource] === ResourceType.library) lib[frame] = resource;
  }
  return { libraries, lib };
}
