import type { VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import type { FlameChange, FunctionChange } from '../../../../symbolicator';
import type { Side } from '../../comparison';
import { FlameGraph } from '../shared/flame-graph';
import type { FlameNode } from '../shared/flame-layout';
import { ms, signed } from './format';

/** A box has its full colour when it changed by this share of its own time, and of the whole. */
const FULL_COLOR = { own: 0.3, whole: 0.02 };

interface Node extends FlameNode, FlameChange {}

function treeOf(boxes: FlameChange[], side: Side): Node {
  const root: Node = { name: 'all', library: '', depth: -1, baseMs: 0, newMs: 0, value: 0, children: [] };
  const path = [root];
  for (const box of boxes) {
    path[box.depth + 1] = { ...box, value: box[`${side}Ms`], children: [] };
    path[box.depth].children.push(path[box.depth + 1]);
  }
  for (const key of ['baseMs', 'newMs', 'value'] as const) {
    root[key] = root.children.reduce((sum, child) => sum + child[key], 0);
  }
  return root;
}

export function DifferentialFlame({
  boxes,
  marked,
}: {
  boxes: FlameChange[];
  marked?: FunctionChange;
}): VNode {
  const [{ side, zoom }, show] = useState<{ side: Side; zoom: Node[] }>({ side: 'new', zoom: [] });
  const root = useMemo(() => treeOf(boxes, side), [boxes, side]);
  const color = useCallback(
    ({ baseMs, newMs }: Node): string => {
      const size = Math.abs(newMs - baseMs);
      const strength =
        Math.min(1, size / Math.max(baseMs, newMs) / FULL_COLOR.own) *
        Math.min(1, size / root.value / FULL_COLOR.whole);
      return `color-mix(in srgb, var(${newMs > baseMs ? '--grown' : '--shrunk'}) ${Math.round(strength * 100) || 0}%, var(--plain))`;
    },
    [root],
  );
  const isMarked = useCallback(
    ({ name, library }: Node) => name === marked?.name && library === marked.library,
    [marked],
  );
  return (
    <>
      <h3>Where the time went</h3>
      <p class="actions">
        {(['base', 'new'] as const).map((each) => (
          <button aria-pressed={side === each} onClick={() => show({ side: each, zoom: [] })}>
            Widths of {each}
          </button>
        ))}
        <span class="hint">
          <span class="key grown">grew</span> <span class="key shrunk">shrank</span> Noise has a colour too.
          The chosen function is outlined.
        </span>
      </p>
      <FlameGraph
        root={root}
        zoom={zoom}
        onZoom={(path) => show({ side, zoom: path })}
        describe={({ name, library, baseMs, newMs }) =>
          `${name}${library && ` (${library})`}: ${ms(baseMs)} to ${ms(newMs)}, ${signed(newMs - baseMs)}`
        }
        color={color}
        isMarked={isMarked}
      />
    </>
  );
}
