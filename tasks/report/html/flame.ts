import type { FlameBox, FrameKind, Highlights } from '../../../symbolicator';
import type { FlameData, FlameName } from '../browser/flame-data';
import { html, type Markup } from './markup';
import { badge } from './parts';

export function packFlames(flames: FlameBox[][]): FlameData {
  const names: FlameName[] = [];
  const indexes = new Map<string, number>();
  const graphs = flames.map((boxes) =>
    boxes.flatMap(({ name, kind, library = '', depth, share }) => {
      const key = `${kind}\0${library}\0${name}`;
      let index = indexes.get(key);
      if (index === undefined) indexes.set(key, (index = names.push([name, kind, library]) - 1));
      return [index, depth, Math.round(share * 1e4)];
    }),
  );
  return { names, graphs };
}

const LEGEND: Partial<Record<FrameKind, string>> = {
  native: 'native',
  inline: 'inlined',
  js: 'JavaScript',
  label: 'label',
  unresolved: 'no symbol',
};

/** The place in which the page's script draws graph number `index`. */
export function flameSection({ flame }: Highlights, index: number, hasBrokenStacks: boolean): Markup | false {
  if (flame.length === 0) return false;
  const legend = Object.entries(LEGEND).map(
    ([kind, label]) => flame.some((box) => box.kind === kind) && html`<i class="${kind}">${label}</i>`,
  );
  return html`<h3>
      Flame graph <span class="hint">callers on top</span>
      ${hasBrokenStacks && badge('warning', 'Callers can’t be trusted')}
      <span class="legend" aria-hidden="true">${legend}</span>
    </h3>
    <div class="flame" data-graph="${index}"><noscript>The flame graph needs JavaScript.</noscript></div>`;
}
