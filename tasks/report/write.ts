import path from 'node:path';
import { writeInParts } from '../../base';
import { reportPage } from './html/page';
import { writePage } from './html/shell';
import type { Report } from './report';

export function defaultReportFile(resultsDir: string, shard: Report['shard']): string {
  return path.join(resultsDir, `profsym-report${shard ? `-${shard.index}-of-${shard.count}` : ''}.json`);
}

/** The page that goes with a report: `report.json` has `report.html`. */
export function htmlFileOf(reportFile: string): string {
  return `${reportFile.replace(/\.(json|html?)$/i, '')}.html`;
}

/**
 * Writes the report and its page. Each is whole or as it was, and the JSON does not wait on the page.
 * The page links to the results that it finds in `resultDirs`.
 */
export async function writeReport(
  report: Report,
  file: string,
  privacy?: number,
  resultDirs: string[] = [],
): Promise<void> {
  await writeInParts(file, jsonParts(report), privacy);
  await writePage(htmlFileOf(file), reportPage(report, htmlFileOf(file), resultDirs), privacy);
}

/** A profile at a time: hundreds of profiles with thousands of threads would not fit in one string. */
function* jsonParts({ profiles, ...rest }: Report): Generator<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -'\n}'.length)},\n  "profiles": [`;
  for (const [index, { highlights, detail, ...profile }] of profiles.entries()) {
    const text = `\n${JSON.stringify(profile, null, 2).slice(0, -'\n}'.length)}`;
    yield `${index === 0 ? '' : ','}${text.replaceAll('\n', '\n    ')}`;
    // On one line: they are for `report merge` and other programs, and would bury the verdict.
    if (highlights) yield `,\n      "highlights": ${JSON.stringify({ ...highlights, libraries: undefined })}`;
    yield `${detail ? `,\n      "detail": ${JSON.stringify(detail)}` : ''}\n    }`;
  }
  yield '\n  ]\n}\n';
}
