import { common, once } from '../../jest.config.mjs';

export default { ...common, ...once, testMatch: ['**/*.install.ts'] };
