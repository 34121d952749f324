import { readFile } from 'node:fs/promises';
import { errorText } from '../../base';
import { publicUrl } from './links';
import { type Report, REPORT_VERSION } from './report';
import { reportSchema } from './schema';

/** The report in `file`, or a clause that says why there is none. */
export async function readReport(file: string): Promise<Report | string> {
  let json: { version?: unknown; profiles?: unknown } | null;
  try {
    json = JSON.parse((await readFile(file, 'utf8')).replace(/^\uFEFF/, ''));
  } catch (error) {
    return error instanceof SyntaxError ? 'it is cut off, or is not JSON' : errorText(error);
  }
  if (typeof json?.version !== 'number') return 'it is not a profsym report';
  if (json.version !== REPORT_VERSION) {
    return `it has version ${json.version} and this profsym reads version ${REPORT_VERSION}; merge with the profsym that wrote it`;
  }
  const { error } = reportSchema.safeParse(json);
  if (error) return `it is damaged at ${error.issues[0].path.join('.')}`;
  // The parser's copy would have its fields in another order.
  const report = json as Report;
  for (const part of [report, ...report.profiles]) part.artifactUrl &&= publicUrl(part.artifactUrl);
  return report.shard && report.shard.index > report.shard.count ? 'it is damaged at shard.index' : report;
}
