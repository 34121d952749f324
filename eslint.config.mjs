import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import oneWayImports from './scripts/lint/one-way-imports.mjs';

const layers = {
  tasks:
    'archives binaries tools symbols source-maps samply perf inputs workers report pipeline ci commands frontends'.split(
      ' ',
    ),
};

const forbidImports = (folder, regex, message) => ({
  files: [`${folder}/**/*.{ts,tsx}`],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  { ignores: ['dist/', 'action/', 'out/', 'coverage/'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_', varsIgnorePattern: '^_$' },
      ],
    },
  },
  {
    files: ['{base,symbolicator,toolchain,tasks,scripts}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { profsym: { rules: { 'one-way-imports': oneWayImports } } },
    rules: {
      'profsym/one-way-imports': ['error', { layers }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  forbidImports('base', '^(\\.\\./)+(symbolicator|toolchain|tasks)(/|$)', 'base/ imports nothing of ours.'),
  forbidImports('symbolicator', '^(\\.\\./)+(toolchain|tasks)(/|$)', 'symbolicator/ imports only base/.'),
  forbidImports('toolchain', '^(\\.\\./)+(symbolicator|tasks)(/|$)', 'toolchain/ imports only base/.'),
  forbidImports(
    'tasks',
    '^(\\.\\./)+(base|symbolicator|toolchain)/.',
    'Import the folder itself: its index.ts.',
  ),
);
