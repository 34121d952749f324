export const common = {
  rootDir: import.meta.dirname,
  roots: ['<rootDir>/test'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }],
    '\\.m?js$': ['@swc/jest', { jsc: { target: 'es2022' } }],
  },
  // Only the packages that come as ES modules alone are transformed.
  transformIgnorePatterns: ['^(?!.*/node_modules/(@actions/http-client|birpc|tinyexec)/).*\\.m?js$'],
  moduleNameMapper: { '^@actions/http-client$': '<rootDir>/node_modules/@actions/http-client/lib/index.js' },
};

export const once = {
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
  // Generous, because tests start real programs. Speed is the benchmark's business.
  testTimeout: 120_000,
};

export const withNativeTools = { setupFiles: ['<rootDir>/test/support/native-tools.ts'] };

const files = (...names) => names.map((name) => `**/test/${name}.test.ts`);

/** These run once for each backend of samply. */
const FOR_BOTH_BACKENDS = files('tasks/samply/{companions,indexes,names,platforms,service,signals,sweep}');

/** These start a native samply or dump_syms, which cargo builds the first time. They run last. */
const NATIVE = files(
  'symbolicator/quality/real-captures',
  'taskcluster/tasks',
  'tasks/frontends/action/cache',
  'tasks/perf/{events,identity,import-capture}',
  'tasks/frontends/cli/symbolicate',
  'tasks/commands/record',
  'tasks/pipeline/raw-captures',
  'tasks/perf/jit/runtimes',
  'tasks/samply/native/*',
  'tasks/commands/symbols/{dump-syms,pack}',
  'tasks/commands/pins/trial',
);

export default {
  ...once,
  testSequencer: '<rootDir>/test/support/sequencer.cjs',
  projects: [
    { ...common, displayName: 'embedded', testMatch: ['**/*.test.ts', ...NATIVE.map((glob) => `!${glob}`)] },
    { ...common, ...withNativeTools, displayName: 'native', testMatch: [...NATIVE, ...FOR_BOTH_BACKENDS] },
  ],
};
