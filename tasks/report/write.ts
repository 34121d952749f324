import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { replaceFile, writeFileAtomically } from '../../base';
import { renderPage } from './html/page';
import type { Report } from './report';

export function defaultReportFile(resultsDir: string, shard: Report['shard']): string {
  return path.join(resultsDir, `profsym-report${shard ? `-${shard.index}-of-${shard.count}` : ''}.json`);
}

/** The page that goes with a report: `report.json` has `report.html`. */
export function htmlFileOf(reportFile: string): string {
  return `${reportFile.replace(/\.(json|html?)$/i, '')}.html`;
}

/** Writes the report and its page. Each is whole or as it was, and the JSON does not wait on the page. */
export async function writeReport(report: Report, file: string, privacy?: number): Promise<void> {
  await replaceFile(file, (temp) => writeFile(temp, jsonParts(report)), privacy);
  await writeFileAtomically(htmlFileOf(file), renderPage(report), privacy);
}

/** A profile at a time: hundreds of profiles with thousands of threads would not fit in one string. */
function* jsonParts({ profiles, ...rest }: Report): Generator<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -'\n}'.length)},\n  "profiles": [`;
  for (const [index, { highlights, ...profile }] of profiles.entries()) {
    let text = JSON.stringify(profile, null, 2);
    // On one line: they are for `report merge` and other programs, and would bury the verdict.
    if (highlights) {
      const { libraries, ...drawn } = highlights;
      text = `${text.slice(0, -'\n}'.length)},\n  "highlights": ${JSON.stringify(drawn)}\n}`;
    }
    yield `${index === 0 ? '' : ','}${`\n${text}`.replaceAll('\n', '\n    ')}`;
  }
  yield '\n  ]\n}\n';
}
