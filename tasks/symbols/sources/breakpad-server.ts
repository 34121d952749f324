import { symbolServer } from './server';
import type { IdentifiedLibrary, SourceKind } from './source';

export const breakpadServer: SourceKind = {
  matches: (location) => /^https?:\/\//i.test(location),
  open: async (url, workspace) => symbolServer(url, symPath, workspace),
};

function symPath({ debugName, id }: IdentifiedLibrary): string[][] {
  // Such a name would reach beyond the server's folder, or is no file's: [vdso], //anon.
  if (/^\.*$|^\[|[/\\]|\p{Cs}/u.test(debugName)) return [];
  return [[debugName, id, `${debugName.replace(/\.pdb$/i, '')}.sym`]];
}
