import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (folder, regex, message) => ({
  files: [`${folder}/**/*.ts`],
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
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{base,symbolicator,toolchain,tasks,scripts}/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  forbidImports('symbolicator', '^(\\.\\./)+(toolchain|tasks)(/|$)', 'symbolicator/ stands alone.'),
  forbidImports('toolchain', '^(\\.\\./)+(symbolicator|tasks)(/|$)', 'toolchain/ stands alone.'),
  forbidImports('tasks', '^(\\.\\./)+(symbolicator|toolchain)/.', 'Import the folder itself: its index.ts.'),
);
