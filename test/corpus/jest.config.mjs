import { common, once, withNativeTools } from '../../jest.config.mjs';

export default { ...common, ...once, ...withNativeTools, testMatch: ['**/*.corpus.ts'] };
