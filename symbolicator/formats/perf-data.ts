// What Linux perf and simpleperf record. Its stacks have yet to be unwound, which is samply's job.
import type { FormatEntry } from './format';

const MAGIC = /^(PERFILE2|2ELIFREP)/;
const USUAL_NAME = /^perf.*\.data$|\.perf\.data$/;

export const perfData: FormatEntry = {
  family: 'perf.data',
  title: 'perf.data',
  result: 'beside',
  importer: 'samply',
  matchHead({ name, raw, content }) {
    // A recorder that was killed at once leaves too little to tell by.
    const isStub = raw.length < 10 && USUAL_NAME.test(name);
    return isStub || MAGIC.test(content.toString('latin1', 0, 8)) ? 2 : undefined;
  },
};
