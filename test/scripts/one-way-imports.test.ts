import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/cli';
import { tempDir } from '../support/temp';

const url = (file) => JSON.stringify(pathToFileURL(path.join(ROOT, file)));

test('circles among files and among folders, and imports against the layers, are errors', () => {
  const cwd = tempDir({
    'eslint.config.mjs': `import rule from ${url('scripts/lint/one-way-imports.mjs')};
      import parser from ${url('node_modules/@typescript-eslint/parser/dist/index.js')};
      export default [{
        files: ['**/*.ts'],
        languageOptions: { parser },
        plugins: { ours: { rules: { rule } } },
        rules: { 'ours/rule': ['error', { layers: { top: ['low', 'high'] } }] },
      }];`,
    'files/a.ts': "import type { B } from './b';",
    'files/b.ts': "export const a = () => import('./a');",
    'files/fine.ts': "import './a';",
    // No file lies on a circle here, but the folders do.
    'folders/x/one.ts': "export * from '../y';",
    'folders/x/two.ts': '',
    'folders/y/index.ts': "import '../x/two';",
    'top/low/a.ts': "import '../high/b';",
    'top/high/b.ts': '',
    'top/unlisted/c.ts': "import '../low/a';",
  });
  const eslint = path.join(ROOT, 'node_modules/eslint/bin/eslint.js');
  const { stdout } = spawnSync(process.execPath, [eslint, '--format', 'json'], { cwd, encoding: 'utf8' });
  expect(JSON.parse(stdout).flatMap(({ messages }) => messages.map(({ message }) => message))).toEqual([
    'Imports run in a circle: a.ts > b.ts > a.ts.',
    'Imports run in a circle: b.ts > a.ts > b.ts.',
    'Imports run in a circle: x > y > x.',
    'Imports run in a circle: y > x > y.',
    'low may import only what comes before it in: low, high.',
    'unlisted may import only what comes before it in: low, high.',
  ]);
});
