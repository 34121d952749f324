import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, UsageError, withWorkDir } from '../../../base';
import type { RunResult } from '../../commands/run';
import { callService, type Upload } from './services';
import { type Contents, filesBelow, stageUpload } from './stage-upload';

/** Uploads the results as the artifact `name`, and gives the address that downloads it. */
export function uploadResults(
  result: RunResult,
  { name, ...contents }: { name: string } & Contents,
  context: Context,
): Promise<string | undefined> {
  return withWorkDir(async (dir) => {
    await stageUpload(result, contents, dir, context);
    return upload({ name, files: filesBelow(dir) }, dir, context);
  });
}

/** Uploads a page unzipped, so that GitHub shows it in the browser, and gives its address. */
export function uploadPage(page: string, name: string, context: Context): Promise<string | undefined> {
  return withWorkDir(async (dir) => {
    // Such an artifact takes the name of its file.
    const file = path.join(dir, name);
    await copyFile(page, file);
    return upload({ name, files: [file], skipArchive: true }, dir, context);
  });
}

async function upload(what: Upload, dir: string, { env, log, signal }: Context): Promise<string | undefined> {
  const { done, complaint = '', id } = await callService({ action: 'upload', ...what }, dir, { signal });
  if (!done) throw new UsageError(`The artifact ${what.name} could not be uploaded: ${explain(complaint)}`);
  log.info(`Uploaded the artifact ${what.name}.`);
  return env.GITHUB_RUN_ID && `${runUrl(env.GITHUB_RUN_ID, env)}/artifacts/${id}`;
}

export function runUrl(id: string | number | undefined, env: NodeJS.ProcessEnv): string {
  return `${env.GITHUB_SERVER_URL || 'https://github.com'}/${env.GITHUB_REPOSITORY}/actions/runs/${id}`;
}

function explain(complaint: string): string {
  if (/\bGHES\b/.test(complaint)) {
    return (
      'GitHub Enterprise Server lacks the service that this action uploads to. Drop upload-as and upload-page, ' +
      'give out, and upload that folder with actions/upload-artifact@v3.'
    );
  }
  return /\b409\b/.test(complaint)
    ? `${complaint}. Each job of a run needs a name of its own in upload-as.`
    : `${complaint}. Run the job again, or upload the results in a step of your own.`;
}
