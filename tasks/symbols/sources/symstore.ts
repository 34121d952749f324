// A Microsoft-style store. It files a PDB under its GUID and age, and a binary under its time stamp and size.
import { isWindowsId } from '../../binaries/ids';
import { urlOf } from '../location';
import { type Layout, type Spellings, storePaths, symbolServer } from './server';
import type { SourceKind } from './source';

export const symstore: SourceKind = {
  matches: (location) => /^symstore:https?:\/\//i.test(location),
  open: async (location, workspace) => symbolServer(urlOf(location), layout, workspace),
};

const layout: Layout = ({ debugName, name, id, codeId }, wanted) => {
  if (!isWindowsId(id) && !/\.pdb$/i.test(debugName)) return [];
  // A store on a web server may mind the case that symstore.exe gives these two.
  const [, stamp, size] = /^([\da-f]{8})([\da-f]{1,8})$/i.exec(codeId ?? '') ?? [];
  const binary = stamp ? plainOrCabinet(name, stamp.toUpperCase() + size.toLowerCase()) : [];
  return wanted === 'binary' ? binary : [...plainOrCabinet(debugName, id), ...binary];
};

function plainOrCabinet(name: string, id: string): Spellings[] {
  return storePaths(name, id, [name, name.replace(/.$/u, '_')]);
}
