import type { Report } from './report';

/** The warning of a batch that had no profile at all: where we looked, and the next step. */
export function describeNoProfiles({ noProfiles }: Pick<Report, 'noProfiles'>): string | undefined {
  if (!noProfiles) return undefined;
  const { searched, files } = noProfiles;
  const seen =
    files === 0
      ? 'there is no file to look at'
      : `${files} ${files === 1 ? 'file was' : 'files were'} looked at`;
  return (
    `No profile was found in ${searched.join(', ')}, where ${seen}. ` +
    'Check that the test ran with its profiler on, and that this is where it writes.'
  );
}
