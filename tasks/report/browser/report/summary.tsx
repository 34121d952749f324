import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { FlameBox, Highlights } from '../../../../symbolicator';
import type { Card } from '../../page-data';
import { FlameGraph } from '../shared/flame-graph';
import type { FlameNode } from '../shared/flame-layout';
import { percent } from '../shared/format';
import { ShareCell, SourceLink, Table } from '../shared/parts';

function treeOf(boxes: FlameBox[]): FlameNode {
  const way: FlameNode[] = [{ name: 'All threads', value: 1, children: [] }];
  for (const { name, kind, depth, share } of boxes) {
    way.length = Math.min(way.length, depth + 1);
    way.push({ name, kind, value: share, children: [] });
    way.at(-2)!.children.push(way.at(-1)!);
  }
  return way[0];
}

/** All threads together, from the report's `highlights`, for a profile whose call tree the page lacks. */
export function Summary({
  card,
  highlights,
  file,
}: {
  card: Card;
  highlights: Highlights;
  file: string;
}): VNode | null {
  const { hottest, flame } = highlights;
  const root = useMemo(() => treeOf(flame), [flame]);
  const [zoom, setZoom] = useState<FlameNode[]>([]);
  if (hottest.length === 0) return null;
  const rows = hottest.flatMap((hot) => [
    { ...hot, depth: 0 },
    ...hot.inlined.map((code) => ({ ...code, total: undefined, library: undefined })),
  ]);
  return (
    <>
      <p class="finding note">
        {card.shown === 'older report'
          ? 'An older profsym wrote this report, without threads.'
          : 'This profile’s threads are left out, since the page would be too large.'}{' '}
        Below are all threads together, and only the widest boxes. For the rest, run{' '}
        <kbd class="command">profsym check {file} --report one.json</kbd> and open one.html.
      </p>
      <h3>
        Hottest functions <span class="hint">each with the code that is inlined into it</span>
      </h3>
      <Table label="Hottest functions" headings={['#Own code', '#Total', 'Function']} class="functions">
        {rows.map(({ name, share, total, depth, file, line, library }) => (
          <tr>
            <ShareCell share={share} full={hottest[0].share} />
            <td class="num">{total !== undefined && percent(total)}</td>
            <td style={{ paddingLeft: `${0.55 + depth}rem` }}>
              {depth > 0 && <span class="hint">↳ inlined </span>}
              <code class="name">{name}</code>{' '}
              <span class="source">
                {file && <SourceLink file={file} line={line} />} {library}
              </span>
            </td>
          </tr>
        ))}
      </Table>
      <h3>
        Flame graph <span class="hint">callers on top</span>
      </h3>
      <FlameGraph
        root={root}
        zoom={zoom}
        onZoom={setZoom}
        describe={({ name, value }) => `${name}: ${percent(value)}`}
      />
    </>
  );
}
