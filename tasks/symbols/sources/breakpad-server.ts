import { type Layout, storePaths, symbolServer } from './server';
import type { SourceKind } from './source';

export const breakpadServer: SourceKind = {
  matches: (location) => /^https?:\/\//i.test(location),
  open: async (url, workspace) => symbolServer(url, layout, workspace),
};

const layout: Layout = ({ debugName, id }, wanted) =>
  wanted === 'binary' ? [] : storePaths(debugName, id, [`${debugName.replace(/\.pdb$/i, '')}.sym`]);
