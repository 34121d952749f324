// Whatever is wrong with a batch's options is found here, before any work.
import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { errorText, isSpecialFile, readHead, realPath, statOf, UsageError } from '../../base';
import { htmlFileOf } from '../report/write';
import { checkSymbolSources } from '../symbols';
import type { RunOptions } from './run-options';

const OUR_REPORT = /^\{\s*"version": \d+,\s*"(toolchain|comparisons)"|^<!doctype html>[^]*<title>profsym/;

/** With `since`, the paths need not exist: the test may have written nothing. */
export async function validateOptions(options: RunOptions): Promise<void> {
  const { paths = [], out, report, since, artifactUrl } = options;
  if (paths.length === 0 || paths.includes('')) {
    throw new UsageError('No folder to search. Name one, or set MOZ_UPLOAD_DIR or UPLOAD_DIR.');
  }
  if (!since) paths.forEach(checkSearchable);
  await checkSymbolSources(options.symbols ?? []);
  checkSources(options);
  if (out !== undefined) checkOut(out, paths);
  if (report !== undefined) checkReport(report);
  if (artifactUrl && !(/^https?:\/\//i.test(artifactUrl) && URL.canParse(artifactUrl))) {
    throw new UsageError('--artifact-url is no http or https URL. Give the address of the results folder.');
  }
}

function checkSearchable(given: string): void {
  const check = (): void => {
    const stats = statSync(given);
    if (stats.isDirectory()) accessSync(given, constants.R_OK);
    else if (!stats.isFile()) throw new Error('it is a device or a pipe, not a plain file');
  };
  attempt(check, `Can't search ${given}`, 'Check the path.');
}

function checkOut(out: string, paths: string[]): void {
  // A script's unset variable must not turn into a run that replaces the originals.
  if (out === '') throw new UsageError('--out is empty. Name a folder, or drop --out to work in place.');
  if (paths.some((given) => realPath(given) === realPath(out))) {
    throw new UsageError('--out is the folder to search. Choose another, or drop --out to work in place.');
  }
  checkWritable(out, '--out');
}

/** The JSON file for a --report, which names either it or its page. */
export const reportFileFor = (report: string): string => report.replace(/\.html?$/i, '.json');

/** Of the report and its page, the one that is not named must be ours to replace. */
export function checkReport(report: string): void {
  const json = reportFileFor(report);
  for (const file of [json, htmlFileOf(json)]) {
    const isFolder = /(^|[/\\])$/.test(file) || statOf(file)?.isDirectory();
    if (isFolder || isSpecialFile(file)) {
      const kind = isFolder ? 'a folder' : 'a device or a pipe';
      throw new UsageError(`--report "${file}" is ${kind}. Name a file, such as profsym-report.json.`);
    }
    if (file !== report && statOf(file)?.size && !OUR_REPORT.test(readHead(file, 4096).toString())) {
      throw new UsageError(
        `--report ${report} would also replace ${file}, which profsym did not write. Choose another name.`,
      );
    }
  }
  checkWritable(path.dirname(report), '--report');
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
  const check = (): void => {
    if (!statSync(existing).isDirectory()) throw new Error(`${existing} is not a folder`);
    accessSync(existing, constants.W_OK);
  };
  attempt(check, `Can't write to ${dir}`, `Give ${flag} another place.`);
}

function attempt(action: () => unknown, failure: string, nextStep: string): void {
  try {
    action();
  } catch (error) {
    throw new UsageError(`${failure}: ${errorText(error)}. ${nextStep}`);
  }
}
