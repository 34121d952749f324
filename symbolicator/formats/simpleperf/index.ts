import type { FormatEntry } from '../format';
import { readSimpleperf } from './read';
import { MAGIC } from './records';

export const simpleperf: FormatEntry = {
  family: 'simpleperf',
  title: 'simpleperf',
  result: 'beside',
  matchHead: ({ content }) => (content.toString('latin1', 0, MAGIC.length) === MAGIC ? 1 : undefined),
  read: (input) => readSimpleperf(input.bytes()),
};
