import type { Library } from '../interface/library';
import { Trait } from './traits';

export type LibraryName = Pick<Library, 'name' | 'debugName' | 'breakpadId' | 'path'>;

/** Every role but `program` belongs to the operating system, whose symbols a job often lacks. */
export const enum Role {
  program = Trait.program,
  system = 0,
  /** Starts threads, but does much else too. */
  libc = Trait.libc,
  /** A stack that begins here has reached the start of its thread. */
  starter = Trait.starter,
  kernel = Trait.kernel,
}

const KERNEL = /^(\[kernel|vmlinux|ntoskrnl\.|ntkrnl|kernel(\.release.*)?$)|\.(ko(\.\w+)?|sys)$/i;
const STARTER =
  /^(ld-linux|ld-[\d.]+so|ld(64)?\.so|linker(64)?$|dyld$|libdyld\.|libsystem_pthread\.|ntdll\.)/i;
const LIBC = /^(lib(c|pthread)(-[\d.]+|\.)so|ld-musl-|libc\.musl-)/;
/** Runtimes that a toolchain may bring along, outside the system's folders. */
const RUNTIME =
  /^(\[|linux-(vdso|gate)|lib(m|dl|rt|gcc_s|stdc\+\+|c\+\+(abi|_shared)?)[.-]|(ucrtbase|kernel32|kernelbase|win32u)\.|vcruntime|msvc[pr])/i;
/** A program's own folder below /usr/lib, such as firefox/, is not one of them. */
const SYSTEM_FOLDER =
  /^((\/usr)?\/lib(32|64)?\/([^/]+$|\w+-linux-\w+\/|system\/|dri\/)|\/(system|apex|vendor)\/|[a-z]:\/windows\/)/i;

export function roleOf(library: LibraryName): Role {
  const name = library.name || library.debugName;
  if (KERNEL.test(name)) return Role.kernel;
  if (STARTER.test(name)) return Role.starter;
  if (LIBC.test(name)) return Role.libc;
  if (RUNTIME.test(name) || SYSTEM_FOLDER.test(library.path.replaceAll('\\', '/'))) return Role.system;
  return Role.program;
}
