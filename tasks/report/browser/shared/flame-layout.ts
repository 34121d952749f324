export interface FlameNode {
  name: string;
  /** Its width, which includes its children's. */
  value: number;
  /** In the order in which they are drawn. Only wide nodes are asked, so this may be a getter. */
  readonly children: this[];
  /** A class of base.css, which gives the colour: `native`, `inline`, `js`, `label` or `unresolved`. */
  kind?: string;
}

export interface Box<Node> {
  node: Node;
  caller?: Box<Node>;
  row: number;
  /** Both are shares of the graph's width. */
  left: number;
  width: number;
}

/** Narrower and deeper boxes appear on zooming in. */
const NARROWEST = 0.003;
const MOST_ROWS = 400;
const MOST_BOXES = 8000;

/** The root and each node of `zoom` fill a row. Below them, boxes follow row by row. */
export function layOut<Node extends FlameNode>(
  root: Node,
  zoom: Node[],
): { boxes: Box<Node>[]; hidden: number } {
  const boxes: Box<Node>[] = [];
  for (const node of [root, ...zoom])
    boxes.push({ node, caller: boxes.at(-1), row: boxes.length, left: 0, width: 1 });
  const whole = boxes[zoom.length].node.value;
  let hidden = 0;
  for (let at = zoom.length; at < boxes.length; at++) {
    const caller = boxes[at];
    const isFull = caller.row >= zoom.length + MOST_ROWS || boxes.length >= zoom.length + MOST_BOXES;
    let { left } = caller;
    for (const node of caller.node.children) {
      const width = node.value / whole;
      if (width >= NARROWEST && !isFull) boxes.push({ node, caller, row: caller.row + 1, left, width });
      else if (width > 0) hidden++;
      left += width;
    }
  }
  return { boxes, hidden };
}

/** The nodes from below the root down to the box's own. */
export function pathOf<Node>(box: Box<Node>): Node[] {
  const path: Node[] = [];
  for (let at = box; at.caller; at = at.caller) path.push(at.node);
  return path.reverse();
}
