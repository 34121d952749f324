// What a path suggests. A name only ever saves work or explains a miss: it is the id that makes a match.
import { normalizeId } from './ids';

/** Folders of builds hold these by the hundred thousand, and opening each would take seconds. */
const NEVER_SYMBOLS = new RegExp(
  '\\.(o|obj|a|lib|rlib|rmeta|dwo|dwp|d|pp|h|hh|hpp|inc|c|cc|cpp|cxx|m|mm|s|rs|go|java|class|py|pyc|sh|idl|webidl|' +
    'js|mjs|cjs|jsm|ts|map|json|html|htm|xhtml|xml|css|svg|png|jpg|jpeg|gif|ico|webp|webm|mp4|ogg|ttf|woff2?|' +
    'md|rst|log|ini|toml|yml|yaml|ftl|properties|manifest|headers|mk|cmake|plist|' +
    'zip|jar|tar|tgz|bz2|xz|zst|cab|pd_|dl_|ex_|symindex)(\\.gz)?$',
  'i',
);

export function mayHoldSymbols(name: string): boolean {
  return !NEVER_SYMBOLS.test(name);
}

export function baseName(name: string): string {
  return name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
}

/** libxul.so.sym.gz and libxul.so.debug give "libxul.so"; xul.pdb, xul.dll and xul.sym give "xul". */
export function stemOf(name: string): string {
  return baseName(name)
    .toLowerCase()
    .replace(/(\.(gz|sym|debug|dbg|dwarf|pdb|dll|exe))+$/, '');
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
