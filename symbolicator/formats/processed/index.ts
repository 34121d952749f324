import { FORMATS } from '../../interface/formats';
import type { FormatEntry } from '../format';
import { readProcessed } from './read';

export const processed: FormatEntry = {
  family: 'processed',
  title: 'processed',
  result: 'replaces',
  versions: FORMATS.reads.processed,
  typicalKeys: ['libs', 'threads'],
  matchJson: ({ meta: { preprocessedProfileVersion: version } }) =>
    typeof version === 'number' ? version : undefined,
  read: (input) => input.json((reader) => readProcessed({ reader }, input.format.version, input.spool)),
};
