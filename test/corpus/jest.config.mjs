import { common, once, withNativeTools } from '../../jest.config.mjs';

/** It needs neither the corpus nor a native tool, so a weekly workflow can run it alone. */
const NEWEST = '**/newest-format.corpus.ts';

export default {
  ...once,
  rootDir: common.rootDir,
  projects: [
    { ...common, ...withNativeTools, displayName: 'corpus', testMatch: ['**/*.corpus.ts', `!${NEWEST}`] },
    { ...common, displayName: 'newest-format', testMatch: [NEWEST] },
  ],
};
