import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../support/cli';
import { tempDir } from '../../../support/temp';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const WORKFLOWS = ['.github/workflows', 'docs/examples'].flatMap((dir) =>
  readdirSync(path.join(ROOT, dir)).map((name) => `${dir}/${name}`),
);

/** With the action beside the workflow, actionlint also checks the names of its inputs and outputs. */
function lint(workflow) {
  const cwd = tempDir({
    '.git/HEAD': '',
    '.github/workflows/workflow.yml': workflow.replaceAll('uses: OWNER/profsym@main', 'uses: ./'),
    'action.yml': read('action.yml'),
    'action/main.js': '',
    'action/post.js': '',
  });
  const { error, status, stdout, stderr } = spawnSync('actionlint', [], { cwd, encoding: 'utf8' });
  if (error) throw new Error('This test needs actionlint: npm run test:tools');
  return { status, output: stdout + stderr };
}

test.each(WORKFLOWS)('%s passes actionlint', (file) =>
  expect(lint(read(file))).toEqual({ status: 0, output: '' }),
);

test('an input that the action lacks would not', () => {
  expect(lint(read('docs/examples/basic.yml').replace('symbols:', 'symbol:')).output).toContain('"symbol"');
});
