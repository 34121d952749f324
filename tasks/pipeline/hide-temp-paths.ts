// The symbolicator and the engines name the files that they were given, which are often temporary ones.
import type { Finding } from '../../symbolicator';
import type { Job } from './job';

/** The end of Node's message for a failed system call, as in "EROFS: read-only file system, open 'PATH'". */
const CALL_ON_TEMPORARY = /, \w+ '[^\n]*?profsym-tmp1-[^'\n]*'/g;

/** Has the findings call the input by the name that the user knows, and name no temporary file. */
export function hideTempPaths(findings: Finding[], { input, name }: Job, tempDir: string): Finding[] {
  return findings.map((finding) => {
    const [start, ...afterTemporary] = finding.message
      .replaceAll(input, () => name)
      .replace(CALL_ON_TEMPORARY, '')
      .split(tempDir);
    const rest = afterTemporary.map((text) => text.replace(/^[\w\\/.-]*\w/, ''));
    return { ...finding, message: [start, ...rest].join('a temporary file') };
  });
}
