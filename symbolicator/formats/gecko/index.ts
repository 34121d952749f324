import { FORMATS } from '../../interface/formats';
import type { FormatEntry } from '../format';
import { readGecko } from './read';

const typicalKeys = ['libs', 'threads', 'processes'];

export const gecko: FormatEntry = {
  family: 'gecko',
  title: 'Gecko',
  result: 'replaces',
  versions: FORMATS.reads.gecko,
  typicalKeys,
  // Many kinds of JSON have a `meta.version`.
  matchJson: ({ keys, meta: { version } }) =>
    typeof version === 'number' && typicalKeys.some((key) => keys.has(key)) ? version : undefined,
  read: (input) => input.json((reader) => readGecko(reader, input)),
};
