import type { VNode } from 'preact';
import type { LibraryResult, LibraryStatus } from '../../../../symbolicator';
import type { ReportData } from '../../page-data';
import { number } from '../shared/format';
import { ShareCell, Table } from '../shared/parts';
import { useMore } from './cells';

const MOST_PLACES = 6;

const PROBLEMS: Record<LibraryStatus, string> = {
  resolved: 'found',
  incomplete: 'found, but not all of its debug files',
  'exports-only': 'only a stripped binary',
  missing: 'not found',
  mismatch: 'found only for another build than the one that was profiled',
  corrupt: 'a damaged symbol file',
  unreachable: 'could not be reached',
};

function NameCell({ debugName, breakpadId }: LibraryResult): VNode {
  return (
    <td>
      <code class="name">{debugName || '(no name)'}</code>
      <small class="id">{breakpadId}</small>
    </td>
  );
}

function LibraryTable({ libraries }: { libraries: LibraryResult[] }): VNode {
  const [shown, more] = useMore(libraries, 8, 'library', 'libraries');
  const rows = shown.map((library) => {
    // A place that held something tells more than one that held nothing.
    const places = library.lookedIn.toSorted((a, b) => +(a.status === 'missing') - +(b.status === 'missing'));
    return (
      <tr>
        <NameCell {...library} />
        <ShareCell share={library.share} />
        <td>
          <div class="sentence">{PROBLEMS[library.status]}</div>
          {places.slice(0, MOST_PLACES).map(({ place, status, detail }) => (
            <small>
              {place}: {detail ?? PROBLEMS[status]}
            </small>
          ))}
          {places.length > MOST_PLACES && (
            <small>and {places.length - MOST_PLACES} more, in the JSON report</small>
          )}
        </td>
      </tr>
    );
  });
  const headings = [
    'Library, and the build that was profiled',
    '#In samples',
    'Symbols, and where they were looked for',
  ];
  return (
    <>
      <Table label="Libraries" headings={headings} class="libraries">
        {rows}
      </Table>
      {more}
    </>
  );
}

export function LibrariesToFix({ libraries }: { libraries: LibraryResult[] }): VNode | null {
  if (libraries.length === 0) return null;
  return (
    <>
      <h3>Libraries to fix</h3>
      <LibraryTable libraries={libraries} />
    </>
  );
}

export function OtherLibraries({ libraries }: { libraries: LibraryResult[] }): VNode | null {
  if (libraries.length === 0) return null;
  return (
    <details class="aside">
      <summary>Libraries without symbols that raised no warning ({libraries.length})</summary>
      <LibraryTable libraries={libraries} />
    </details>
  );
}

export function CommonLibraries({ common }: { common: ReportData['commonLibraries'] }): VNode | null {
  if (common.length === 0) return null;
  return (
    <section class="card">
      <h2>Missing from several profiles</h2>
      <Table
        label="Libraries missing from several profiles"
        headings={['Library', 'Symbols', '#Profiles', '#Unnamed']}
        class="wide"
      >
        {common.map(({ library, profiles, harm }) => (
          <tr>
            <NameCell {...library} />
            <td class="sentence">{PROBLEMS[library.status]}</td>
            <td class="num">{number(profiles)}</td>
            <ShareCell share={harm / profiles} />
          </tr>
        ))}
      </Table>
    </section>
  );
}
