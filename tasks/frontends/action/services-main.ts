// Makes one call to a service of the runner's, in a process of its own. See services.ts.
import artifacts from '@actions/artifact';
import { restoreCache, saveCache } from '@actions/cache';
import { info, setFailed } from '@actions/core';
import { text } from 'node:stream/consumers';
import { errorText } from '../../../base';
import type { ServiceCall } from './services';

async function perform(call: ServiceCall): Promise<boolean> {
  switch (call.action) {
    case 'restore':
      return (await restoreCache(['.'], call.key)) !== undefined;
    case 'save':
      return (await saveCache(['.'], call.key)) !== -1;
    case 'upload': {
      const { name, files, skipArchive } = call;
      const { id } = await artifacts.uploadArtifact(name, files, process.cwd(), { skipArchive });
      info(`artifact id: ${id}`);
      return true;
    }
  }
}

void text(process.stdin)
  .then((input) => perform(JSON.parse(input)))
  .then(
    (done) => (process.exitCode = done ? 0 : 1),
    (error) => setFailed(errorText(error)),
  )
  // A client may keep its sockets open for long after it is done.
  .finally(() => process.stdout.write('', () => process.exit()));
