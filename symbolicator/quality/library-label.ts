import type { LibraryToFix } from '../interface/quality';
import { percent } from './tally';

export const nameLibrary = ({ debugName, breakpadId, unresolved }: LibraryToFix): string =>
  `${debugName || 'a library without a name'} (${breakpadId ? `id ${breakpadId}` : 'no id'}, ${percent(unresolved)} of the profile)`;
