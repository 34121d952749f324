import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Box, type FlameNode, layOut, pathOf } from './flame-layout';

const ROW_HEIGHT = 20;
const NARROWEST_TEXT = 0.02;
const HELP = 'Click a box to zoom. Or use the arrow keys, Enter to zoom in and Escape to zoom out.';

/** Thousands of boxes are drawn anew when `root`, `zoom`, `color` or `isMarked` is another object. */
interface Props<Node> {
  /** The top row, which stands for the whole. */
  root: Node;
  /** The nodes from below the root down to the one that fills the width. */
  zoom: Node[];
  onZoom(zoom: Node[]): void;
  /** A node's caption. */
  describe(node: Node): string;
  /** A CSS colour, in place of that of the node's kind. */
  color?(node: Node): string | undefined;
  isMarked?(node: Node): boolean;
}

/** A tree that the pointer and the arrow keys can walk, with its root on top. */
export function FlameGraph<Node extends FlameNode>(props: Props<Node>): VNode {
  const { root, zoom, onZoom, describe, color, isMarked } = props;
  const id = useId();
  const tree = useRef<HTMLDivElement>(null);
  const { boxes, hidden } = useMemo(() => layOut(root, zoom), [root, zoom]);
  const zoomed = boxes[zoom.length];
  const rows = boxes.at(-1)!.row + 1;
  const [chosen, choose] = useState<Node>();
  const [hovered, hover] = useState<Node>();
  const cursor = boxes.find(({ node }) => node === chosen) ?? zoomed;
  const pointed = boxes.find(({ node }) => node === hovered);
  const place = ({ row, left, width }: Box<Node>): Record<string, string> => ({
    top: `${row * ROW_HEIGHT}px`,
    left: `${left * 100}%`,
    width: `${width * 100}%`,
  });

  const classOf = ({ node, row }: Box<Node>): string =>
    [node.kind, row < zoom.length && 'above', isMarked?.(node) && 'marked'].filter(Boolean).join(' ');

  const drawn = useMemo(
    () =>
      boxes.map((box, index) => (
        <div
          id={`${id}-${index}`}
          role="treeitem"
          aria-label={box.node.name}
          aria-level={box.row + 1}
          class={classOf(box)}
          style={{ ...place(box), background: color?.(box.node) }}
        >
          {box.width >= NARROWEST_TEXT && box.node.name}
        </div>
      )),
    [boxes, color, isMarked],
  );

  // Zooming may change what stands above the graph, which must not move from under the pointer.
  const heldAt = useRef<number>(undefined);
  // A browser's stacks begin with dozens of frames that only pass the work on.
  useLayoutEffect(() => {
    const trunk = zoom.length || (boxes.find(({ width }) => width < 0.8)?.row ?? 0);
    tree.current!.scrollTop = (trunk - 6) * ROW_HEIGHT;
    if (heldAt.current !== undefined) scrollBy(0, tree.current!.getBoundingClientRect().top - heldAt.current);
    heldAt.current = undefined;
    choose(zoomed.node);
    hover(undefined);
  }, [root, zoomed.node]);

  const boxAt = ({ target }: Event): Box<Node> | undefined =>
    boxes[Number((target as Element).id.slice(id.length + 1) || NaN)];
  function zoomTo(box?: Box<Node>): void {
    if (!box || box === zoomed) return;
    heldAt.current = tree.current!.getBoundingClientRect().top;
    onZoom(pathOf(box));
  }
  function move(box = cursor): void {
    choose(box.node);
    hover(undefined);
    document.getElementById(`${id}-${boxes.indexOf(box)}`)!.scrollIntoView({ block: 'nearest' });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = boxes.filter((box) => box.row === cursor.row);
    if (event.key === 'ArrowUp') move(cursor.caller);
    else if (event.key === 'ArrowDown') move(boxes.find(({ caller }) => caller === cursor));
    else if (event.key === 'ArrowLeft') move(row[row.indexOf(cursor) - 1]);
    else if (event.key === 'ArrowRight') move(row[row.indexOf(cursor) + 1]);
    else if (event.key === 'Enter' || event.key === ' ') zoomTo(cursor);
    else if (event.key === 'Escape') zoomTo(boxes[0]);
    else return;
    event.preventDefault();
  }

  return (
    <div class="flame">
      <div
        ref={tree}
        role="tree"
        tabIndex={0}
        aria-label="Flame graph"
        aria-activedescendant={`${id}-${boxes.indexOf(cursor)}`}
        onKeyDown={onKeyDown}
        onClick={(event) => zoomTo(boxAt(event))}
        onMouseMove={(event) => hover(boxAt(event)?.node)}
        onMouseLeave={() => hover(undefined)}
      >
        <div role="none" style={{ height: `${rows * ROW_HEIGHT}px` }}>
          {drawn}
          <i class="cursor" style={place(cursor)} />
        </div>
      </div>
      <div class="below">
        <p class="caption">{describe((pointed ?? cursor).node)}</p>
        {zoom.length > 0 && (
          <button onClick={() => (zoomTo(boxes[0]), tree.current!.focus({ preventScroll: true }))}>
            Zoom out
          </button>
        )}
      </div>
      <p class="hint">
        {rows} rows. {HELP} {hidden > 0 && 'Some boxes are too narrow or too deep to draw until you zoom in.'}
      </p>
    </div>
  );
}
