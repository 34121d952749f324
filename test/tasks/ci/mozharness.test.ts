import { readFileSync } from 'node:fs';
import path from 'node:path';
import { profsym, ROOT } from '../../support/cli';
import { tempDir } from '../../support/temp';

const SCRIPT = `
  const fs = require('fs');
  fs.mkdirSync(process.argv[2], { recursive: true });
  fs.copyFileSync(${JSON.stringify(path.join(ROOT, 'example/profiles/profile_primes.json.gz'))}, process.argv[2] + '/profile_a.json.gz');`;
const TASK = { TASKCLUSTER_ROOT_URL: 'https://tc.example', TASK_ID: 'id' };
const DOCKER = {
  MOZHARNESS_SCRIPT: 'talos_script.py',
  UPLOAD_DIR: 'up',
  PROFSYM_ARTIFACT_PREFIX: 'public/up',
};

test.each([
  ['mozharness/scripts/talos.js', 'build/blobber_upload_dir', [], {}, 'public/test_info'],
  ['mozharness/scripts/talos.js', 'b/blobber_upload_dir', ['--work-dir=b'], {}, 'public/test_info'],
  ['test-linux.js', 'workspace/build/blobber_upload_dir', [], DOCKER, 'public/test_info'],
  ['test-linux.js', 'up', [], DOCKER, 'public/up'],
])('exec around %s finds the profiles in %s', async (script, upload, flags, env, prefix) => {
  const cwd = tempDir({ [script]: SCRIPT });
  const symbols = ['--symbols', path.join(ROOT, 'example/symbols')];
  const command = [process.execPath, script, upload, ...flags];
  const { code } = await profsym(['exec', ...symbols, '--', ...command], { cwd, env: { ...TASK, ...env } });
  expect(code).toBe(0);
  expect(JSON.parse(readFileSync(path.join(cwd, upload, 'profsym-report.json'), 'utf8'))).toMatchObject({
    artifactUrl: `https://tc.example/api/queue/v1/task/id/artifacts/${prefix}`,
    profiles: [{ output: 'profile_a.json.gz', status: 'symbolicated' }],
  });
});
