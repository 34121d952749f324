import '../shared/base.css';
import './report.css';
import type { VNode } from 'preact';
import type { ReportData } from '../../page-data';
import { profileName } from '../../summary';
import { useAddress } from '../shared/address';
import { number, plural } from '../shared/format';
import { pageData, showPage } from '../shared/page-data';
import { Badge, Table } from '../shared/parts';
import { CostsInBatch, Filter, useSearch } from './filter';
import { CommonLibraries } from './libraries';
import { ProfileList } from './list';
import { type Key, LEVEL_LABELS } from './place';

const data = pageData<ReportData>();

function Report(): VNode {
  const { rows, shard, gaps } = data;
  const { arrivals, ...place } = useAddress<Key>();
  const search = useSearch(rows, place.address.q);
  const levels = Object.keys(LEVEL_LABELS).map((level) => ({
    level,
    count: rows.filter((row) => row.level === level).length,
  }));
  return (
    <>
      <header>
        <p class="hint">profsym report{shard && `, shard ${shard.index} of ${shard.count}`}</p>
        <h1>{data.headline}</h1>
        <div class="meter" aria-hidden="true">
          {levels.map(({ level, count }) => count > 0 && <i class={level} style={{ flex: `${count}` }} />)}
        </div>
        {gaps.map((gap) => (
          <p class="finding error">{gap}</p>
        ))}
      </header>
      <main aria-busy={search.isBusy}>
        <CommonLibraries common={data.commonLibraries} />
        {rows.length > 0 && <Filter rows={rows} place={place} onFocus={search.prepare} />}
        {search.found && rows.length > 1 && <CostsInBatch rows={rows} found={search.found} place={place} />}
        <ProfileList rows={rows} search={search} place={place} arrivals={arrivals} />
        {data.skippedCount > 0 && <Skipped />}
        {Object.keys(data.toolchain).length > 0 && <Toolchain />}
      </main>
    </>
  );
}

function Skipped(): VNode {
  const { skipped, skippedCount, rows } = data;
  const more = skippedCount - skipped.length;
  return (
    <details class="aside" open={rows.length === 0 || undefined}>
      <summary>Skipped files ({number(skippedCount)})</summary>
      <Table label="Skipped files" headings={['File', 'Why']}>
        {skipped.map((file) => (
          <tr>
            <td>
              <code>{profileName(file)}</code>
            </td>
            <td>{file.reason}</td>
          </tr>
        ))}
      </Table>
      {more > 0 && <p class="hint">The JSON report has {plural(more, 'more file')}.</p>}
    </details>
  );
}

function Toolchain(): VNode {
  return (
    <section class="card toolchain">
      <h2>Toolchain</h2>
      <Table label="Toolchain" headings={['Tool', 'Version', 'Origin', 'Pin', 'Digest']} class="wide">
        {Object.entries(data.toolchain).map(([name, { version, digest, origin, pinned }]) => (
          <tr>
            <td>{name}</td>
            <td>{version}</td>
            <td>{origin}</td>
            <td>{pinned ? <Badge tone="ok">pinned</Badge> : <Badge tone="note">not pinned</Badge>}</td>
            <td>
              <small>{digest}</small>
            </td>
          </tr>
        ))}
      </Table>
    </section>
  );
}

showPage(<Report />);
