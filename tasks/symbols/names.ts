// What a path suggests. A name only ever saves work or explains a miss: it is the id that makes a match.
import { posix } from 'node:path';
import { normalizeId } from '../binaries';

/** Object files and their archives look like binaries, but no process ever loads one. */
const BUILD_STEP = /\.(o|obj|a|lib|rlib|dwo|dwp)(\.gz)?$/i;

/** Folders of builds hold these by the hundred thousand, and opening each would take seconds. */
const SOMETHING_ELSE = new RegExp(
  '\\.(rmeta|d|pp|h|hh|hpp|inc|c|cc|cpp|cxx|m|mm|s|rs|go|java|class|py|pyc|sh|idl|webidl|' +
    'js|mjs|cjs|jsm|ts|map|json|html|htm|xhtml|xml|css|svg|png|jpg|jpeg|gif|ico|webp|webm|mp4|ogg|ttf|woff2?|' +
    'md|rst|log|ini|toml|yml|yaml|ftl|properties|manifest|headers|mk|cmake|plist|' +
    'zip|jar|tar|tgz|bz2|xz|zst|deb|ddeb|rpm|cab|symindex)(\\.gz)?$',
  'i',
);

export function isBuildStep(name: string): boolean {
  return BUILD_STEP.test(name);
}

export function mayHoldSymbols(name: string): boolean {
  return !isBuildStep(name) && !SOMETHING_ELSE.test(name);
}

export function isPerfMapName(name: string): boolean {
  return /^perf-\d+\.map$/.test(baseName(name));
}

export function isSystemPath(path: string): boolean {
  return /^(\/(usr\/)?(lib\w*|s?bin)\/|\/(System|apex|vendor)\/|[a-z]:\\Windows\\)/i.test(path);
}

/** Where a Linux distribution puts its shared libraries. A private package too installs into /usr/bin or /usr/lib/NAME. */
export function isDistributionPath(path: string): boolean {
  return /^\/(usr\/)?lib(32|64|x32)?\/(\w+-linux-\w+\/)?[^/]+\.so(\.[\d.]+)?$/.test(posix.normalize(path));
}

export function baseName(name: string): string {
  return name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
}

/** How many parts two split paths have in common, from their start. */
export function sharedParts(a: string[], b: string[]): number {
  const differs = a.findIndex((part, index) => part !== b[index]);
  return differs < 0 ? a.length : differs;
}

/** libxul.so.sym.gz and libxul.so.debug give "libxul.so"; xul.pdb, xul.dll and xul.sym give "xul". */
export function stemOf(name: string): string {
  return baseName(name)
    .toLowerCase()
    .replace(/(\.(gz|sym|debug|dbg|dwarf|pd[b_]|dl[l_]|ex[e_]))+$/, '');
}

/** A source map, or a script that may hold or name one. */
export function isScriptName(name: string): boolean {
  return /\.(map|[cm]?js)$/i.test(name);
}

export function isArchiveName(name: string): boolean {
  return /\.(zip|d?deb|rpm|tar|tgz|tar\.(gz|xz|zst|bz2))$/i.test(name);
}

export function isSymFileName(name: string): boolean {
  return /\.sym(\.gz)?$/i.test(name);
}

/** The id that a folder of a Breakpad or Microsoft symbol store is named for. A commit's hash is longer. */
export function idOfFolder(name: string): string | undefined {
  return name.length <= 34 ? normalizeId(name) : undefined;
}

/** The id in NAME/ID/FILE. */
export function idInPath(name: string): string | undefined {
  return idOfFolder(name.split('/').at(-2) ?? '');
}
