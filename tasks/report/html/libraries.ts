import type { LibraryResult, LibraryStatus, Place } from '../../../symbolicator';
import type { ProfileReport } from '../report';
import { librariesToFix } from '../summary';
import { html, type Markup } from './markup';
import { leftOut, number, shareCell, table } from './parts';

const MOST_LIBRARIES = 8;
const MOST_PLACES = 6;

const PROBLEMS: Record<LibraryStatus, string> = {
  resolved: 'found',
  incomplete: 'found, but not all of its debug files',
  'exports-only': 'only a stripped binary',
  missing: 'not found',
  mismatch: 'another build’s symbols',
  corrupt: 'a damaged symbol file',
  unreachable: 'could not be reached',
};

function nameCell({ debugName, breakpadId }: LibraryResult): Markup {
  return html`<td>
    <code class="name">${debugName || '(no name)'}</code><small class="id">${breakpadId}</small>
  </td>`;
}

function placeLine({ place, status, detail }: Place): Markup {
  return html`<small><code>${place}</code>: ${detail ?? PROBLEMS[status]}</small>`;
}

function libraryRow(library: LibraryResult): Markup {
  // A place that held something tells more than one that held nothing.
  const places = library.lookedIn.toSorted((a, b) => +(a.status === 'missing') - +(b.status === 'missing'));
  const more = places.length - MOST_PLACES;
  return html`<tr>
    ${nameCell(library)}${shareCell(library.share)}
    <td>
      <span class="sentence">${PROBLEMS[library.status]}</span>${places.slice(0, MOST_PLACES).map(placeLine)}
      ${more > 0 && html`<small>and ${more} more</small>`}
    </td>
  </tr>`;
}

function libraryTable(libraries: LibraryResult[]): Markup {
  const rows = libraries.slice(0, MOST_LIBRARIES).map(libraryRow);
  const headings = ['Library', '#In samples', 'Symbols, and where they were looked for'];
  return html`${table('Libraries', headings, rows)}${leftOut(libraries.length - rows.length, 'library', 'libraries')}`;
}

/** The libraries that the profile suffers for are shown at once. The rest are folded away. */
export function librariesSection(profile: ProfileReport): Markup {
  const toFix = librariesToFix(profile);
  const others = profile.libraries.filter(
    (library) => library.status !== 'resolved' && library.share > 0 && !toFix.includes(library),
  );
  const first =
    toFix.length > 0 &&
    html`<h3>Libraries to fix</h3>
      ${libraryTable(toFix)}`;
  if (others.length === 0) return html`${first}`;
  return html`${first}
    <details class="aside">
      <summary>
        ${first ? 'Other libraries' : 'Libraries'} without symbols, which raised no warning (${others.length})
      </summary>
      ${libraryTable(others)}
    </details>`;
}

/** One missing library tends to spoil a whole batch, so the page names it once, at the top. */
export function commonLibrariesSection(profiles: ProfileReport[]): Markup | false {
  const common = new Map<string, { library: LibraryResult; profiles: number; harm: number }>();
  for (const profile of profiles) {
    librariesToFix(profile).forEach((library, rank) => {
      const key = `${library.debugName}/${library.breakpadId}`;
      const entry = common.get(key) ?? { library, profiles: 0, harm: 0 };
      const harm = profile.quality?.librariesToFix[rank]?.unresolved ?? library.share;
      common.set(key, { library, profiles: entry.profiles + 1, harm: entry.harm + harm });
    });
  }
  const worst = [...common.values()].filter((entry) => entry.profiles > 1).sort((a, b) => b.harm - a.harm);
  if (worst.length === 0) return false;
  const rows = worst.slice(0, 5).map(
    ({ library, profiles, harm }) =>
      html`<tr>
        ${nameCell(library)}
        <td class="sentence">${PROBLEMS[library.status]}</td>
        <td class="num">${number(profiles)}</td>
        ${shareCell(harm / profiles)}
      </tr>`,
  );
  return html`<section class="card">
    <h2>Missing from several profiles</h2>
    ${table('Libraries missing from several profiles', ['Library', 'Symbols', '#Profiles', '#Unnamed'], rows)}
  </section>`;
}
