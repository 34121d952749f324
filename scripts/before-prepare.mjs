// Makes sure that `prepare` can build, however npm came to run it. Plain JavaScript, since tsx may be missing.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';

const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: gitUrl } = process.env;

// For `npm install --global GIT_URL`, npm links its temporary clone into the global folder by mistake.
// It would then unpack the package through that link, and delete the clone.
if (gitUrl && prefix) {
  const installed = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/profsym');
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

// A global install, `npm pack` in a fresh clone and NODE_ENV=production all leave out the build's tools.
if (!existsSync('node_modules/tsx')) {
  const flags =
    '--prefix=. --global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund';
  // Standard output is where `npm pack` names its file.
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}
