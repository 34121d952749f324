// Where a run reads and writes. Whatever is wrong with that is found here, before any work.
import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { folderOf, realPath, statOf } from '../discover/list-files';
import type { RunOptions } from '../run-options';
import { checkSymbolSources } from '../symbols';
import { errorText } from '../system/errors';
import { UsageError } from '../usage-error';

export interface Places {
  paths: string[];
  /** `--out`, or else the first folder searched. */
  resultsDir: string;
  reportFile: string;
}

/** With `since`, the paths need not exist: the test may have written nothing. */
export async function checkPlaces(options: RunOptions): Promise<Places> {
  const { paths = [], out, report, shard, since } = options;
  if (paths.length === 0 || paths.includes('')) {
    throw new UsageError('No folder to search. Name one, or set MOZ_UPLOAD_DIR or UPLOAD_DIR.');
  }
  for (const given of since ? [] : paths) {
    attempt(() => statSync(given), `Can't search ${given}`, 'Check the path.');
  }
  await checkSymbolSources(options.symbols ?? []);
  checkSources(options);

  if (out && paths.some((given) => realPath(given) === realPath(out))) {
    throw new UsageError(`--out is the folder to search. Choose another, or drop --out to work in place.`);
  }
  if (out) checkWritable(out, '--out');
  if (report && statOf(report)?.isDirectory()) {
    throw new UsageError(`--report ${report} is a folder. Name a file, such as profsym-report.json.`);
  }
  if (report) checkWritable(path.dirname(report), '--report');

  const resultsDir = out ? path.resolve(out) : folderOf(paths[0]);
  const name = `profsym-report${shard ? `-${shard.index}-of-${shard.count}` : ''}.json`;
  return { paths, resultsDir, reportFile: report ? path.resolve(report) : path.join(resultsDir, name) };
}

function checkSources({ embedSources, sourceRoot, sourceRepo, sourceRev }: RunOptions): void {
  // The working folder is no safe guess for what may be published.
  if (embedSources && !(sourceRoot && statOf(sourceRoot)?.isDirectory())) {
    const cause = sourceRoot ? `${sourceRoot} is no folder` : 'none is known here';
    throw new UsageError(`--embed-sources reads from the checkout, but ${cause}. Give it as --source-root.`);
  }
  if (Boolean(sourceRepo) !== Boolean(sourceRev)) {
    throw new UsageError('--source-repo and --source-rev work only together. Give both.');
  }
}

/** A folder that is still to be made needs its nearest existing parent to be writable. */
function checkWritable(dir: string, flag: string): void {
  let existing = path.resolve(dir);
  while (!statOf(existing) && existing !== path.dirname(existing)) existing = path.dirname(existing);
  attempt(
    () => accessSync(existing + path.sep, constants.W_OK),
    `Can't write to ${dir}`,
    `Give ${flag} another place.`,
  );
}

function attempt(action: () => unknown, failure: string, nextStep: string): void {
  try {
    action();
  } catch (error) {
    throw new UsageError(`${failure}: ${errorText(error)}. ${nextStep}`);
  }
}
