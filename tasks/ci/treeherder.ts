import { constants } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../base';
import type { Report } from '../report/report';
import { belowUploadDir } from './upload-dir';

const PREFIX = 'profile_';

/**
 * Treeherder offers "Open in Firefox Profiler" only for an artifact named `profile_*`. In a task, each
 * result with another name gets a copy with such a name. The first stays, since the harness's log may point to it.
 */
export async function nameForTreeherder(report: Report, resultsDir: string, context: Context): Promise<void> {
  const { env, log } = context;
  if (!env.TASK_ID && !env.MOZ_AUTOMATION && !env.MOZ_FETCHES_DIR) return;
  const outputs = new Set(
    report.profiles.filter(({ status }) => status !== 'failed').map(({ output }) => output),
  );
  for (const output of outputs) {
    const file = path.join(resultsDir, output);
    const name = path.basename(file);
    if (name.startsWith(PREFIX) || !belowUploadDir(file, env)) continue;
    const alias = path.join(
      path.dirname(file),
      `${PREFIX}${name}${/\.((json|jslb)(\.gz)?|zip)$/.test(name) ? '' : '.json'}`,
    );
    try {
      // Not a link: a worker that collects artifacts through tar may pass one over.
      await copyFile(file, alias, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code;
      log.warn(`Treeherder will not link ${output}: can't create ${alias} (${cause}). Name it ${PREFIX}*.`);
    }
  }
}
