import { win32 } from 'node:path';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import { ResourceType, type Tables } from '../model/tables';
import { type LibraryName, Role, roleOf } from './library-roles';
import {
  isAddressName,
  isEntryPointName,
  isMainName,
  isPlaceholderName,
  isResumptionName,
  isUnresolvedName,
} from './names';

/** Bits. A frame that is neither `native` nor `js` is a label. */
export const Trait = {
  /** Machine code, in a library or not. */
  native: 1,
  unresolved: 2,
  inlined: 4,
  kernel: 8,
  js: 16,
  entryPoint: 32,
  resumption: 64,
  /** Its name comes from debug information. Any other may be that of the nearest export. */
  hasLine: 128,
  /** Better symbols would name it. A gap between the functions of good ones is only `unresolved`. */
  lacksSymbols: 256,
  main: 512,
} as const;

/** Whether a frame stands for a call in user space, which an unwinder has to find. */
export const isUserCall = (bits: number): boolean =>
  (bits & (Trait.native | Trait.inlined | Trait.kernel)) === Trait.native;

/** What the verdicts need to know of each frame. */
export interface FrameTraits {
  traits: Uint16Array;
  /** An index into the next two, or NONE for a frame in no library. */
  lib: Int32Array;
  /** The profile's libraries, then those that it knows by path alone. */
  libraries: LibraryName[];
  roles: Uint8Array;
}

export function findFrameTraits({ tables, meta }: Profile): FrameTraits {
  const { frames, funcs, strings } = tables;
  const { lib, libraries } = findLibraries(tables);
  const roles = Uint8Array.from(libraries, roleOf);
  const categories = Array.isArray(meta.categories) ? (meta.categories as ({ name?: unknown } | null)[]) : [];
  const isKernelCategory = categories.map((category) => category?.name === 'Kernel');

  const funcTraits = new Uint16Array(funcs.length);
  for (let func = 0; func < funcs.length; func++) {
    const name = strings.values[funcs.columns.name[func]] ?? '';
    if (isResumptionName(name)) funcTraits[func] = Trait.js | Trait.resumption;
    else if (funcs.columns.isJS[func] === 1) funcTraits[func] = Trait.js;
    else if (isAddressName(name)) funcTraits[func] = Trait.native | Trait.unresolved | Trait.lacksSymbols;
    else if (isPlaceholderName(name)) funcTraits[func] = Trait.unresolved | Trait.lacksSymbols;
    else if (isUnresolvedName(name)) funcTraits[func] = Trait.unresolved;
    else if (isEntryPointName(name)) funcTraits[func] = Trait.entryPoint;
    else if (isMainName(name)) funcTraits[func] = Trait.entryPoint | Trait.main;
  }

  const { func, inlineDepth, category, line } = frames.columns;
  const traits = new Uint16Array(frames.length);
  for (let frame = 0; frame < frames.length; frame++) {
    let bits = funcTraits[func[frame]];
    if (lib[frame] !== NONE) bits |= Trait.native;
    if (line[frame] !== NONE) bits |= Trait.hasLine;
    if (inlineDepth[frame] > 0) bits |= Trait.inlined;
    if (isKernelCategory[category[frame]] || (lib[frame] !== NONE && roles[lib[frame]] === Role.kernel)) {
      bits |= Trait.kernel;
    }
    traits[frame] = bits;
  }
  return { traits, lib, libraries, roles };
}

/** A profile that came with its names, as a simpleperf trace does, has libraries only as resources. */
function findLibraries({
  libs,
  frames,
  funcs,
  resources,
  strings,
}: Tables): Pick<FrameTraits, 'lib' | 'libraries'> {
  const libraries: LibraryName[] = [...libs.values];
  const lib = new Int32Array(frames.columns.lib.subarray(0, frames.length));
  if (libraries.length > 0) return { lib, libraries };

  for (let resource = 0; resource < resources.length; resource++) {
    const path = strings.values[resources.columns.name[resource]] ?? '';
    const name = win32.basename(path);
    libraries.push({ name, debugName: name, breakpadId: '', path });
  }
  for (let frame = 0; frame < frames.length; frame++) {
    const resource = funcs.columns.resource[frames.columns.func[frame]];
    if (resources.columns.type[resource] === ResourceType.library) lib[frame] = resource;
  }
  return { lib, libraries };
}
