import type { FlameName } from './flame-data';

interface Box {
  element: HTMLElement;
  caption: string;
  depth: number;
  start: number;
  width: number;
  caller?: Box;
}

/** Draws one graph of FlameData into `holder`, as a tree that the pointer and the arrow keys can walk. */
export function drawFlameGraph(holder: Element, graph: number[], names: FlameName[]): void {
  const ROW_HEIGHT = 19;
  const levels = Math.max(...graph.filter((_, index) => index % 3 === 1)) + 1;
  const HELP = `${levels} rows. Click a box to zoom. Or use the arrow keys, Enter to zoom and Escape to zoom out.`;
  const KINDS: Record<string, string> = { inline: 'inlined', js: 'JavaScript', label: 'a label' };

  function add(parent: Element, tag: string, attributes: Record<string, string>): HTMLElement {
    const element = parent.appendChild(document.createElement(tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }
  const tree = add(holder, 'div', { role: 'tree', tabindex: '0', 'aria-label': 'Flame graph' });
  const canvas = add(tree, 'div', { role: 'none' });
  const caption = add(holder, 'p', { class: 'hint' });
  caption.textContent = HELP;

  const boxes: Box[] = [];
  const lastAtDepth: Box[] = [];
  for (let i = 0; i < graph.length; i += 3) {
    const [[name, kind, library], depth, width] = [names[graph[i]], graph[i + 1], graph[i + 2]];
    const caller: Box | undefined = lastAtDepth[depth - 1];
    const before: Box | undefined = lastAtDepth[depth];
    const start = before && before.caller === caller ? before.start + before.width : (caller?.start ?? 0);
    const notes = [KINDS[kind], kind !== 'unresolved' && library && `in ${library}`]
      .filter(Boolean)
      .join(', ');
    const text = `${(width / 100).toFixed(1)}% ${name}${notes && ` (${notes})`}`;
    const id = `box-${holder.getAttribute('data-graph')}-${i}`;
    const element = add(canvas, 'div', { id, role: 'treeitem', class: kind, title: text });
    element.ariaLevel = String(depth + 1);
    element.ariaLabel = text;
    element.textContent = name;
    element.style.top = `${depth * ROW_HEIGHT}px`;
    boxes.push((lastAtDepth[depth] = { element, caption: text, depth, start, width, caller }));
  }

  let zoomed: Box | undefined;
  function zoom(to: Box | undefined): void {
    zoomed = to;
    const { start, width } = to ?? { start: 0, width: 1e4 };
    const above = new Set<Box | undefined>();
    for (let box = to; box; box = box.caller) above.add(box);
    const below = new Set([to]);
    let rows = 0;
    for (const box of boxes) {
      if (below.has(box.caller)) below.add(box);
      const { element } = box;
      element.hidden = !above.has(box) && !below.has(box);
      if (element.hidden) continue;
      element.style.left = above.has(box) ? '0' : `${((box.start - start) / width) * 100}%`;
      element.style.width = above.has(box) ? '100%' : `${(box.width / width) * 100}%`;
      rows = Math.max(rows, box.depth + 1);
    }
    canvas.style.height = `${rows * ROW_HEIGHT}px`;
  }

  let selected = boxes[0];
  function select(box = selected): void {
    selected.element.ariaSelected = null;
    selected = box;
    box.element.ariaSelected = 'true';
    tree.setAttribute('aria-activedescendant', box.element.id);
    caption.textContent = box.caption;
  }

  const boxAt = (event: Event): Box | undefined => boxes.find((box) => box.element === event.target);
  tree.addEventListener('focus', () => select());
  tree.addEventListener('mouseover', (event) => (caption.textContent = boxAt(event)?.caption ?? HELP));
  tree.addEventListener('mouseleave', () => (caption.textContent = HELP));
  tree.addEventListener('click', (event) => {
    const box = boxAt(event);
    select(box);
    zoom(box === zoomed ? undefined : box);
  });
  tree.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = boxes.filter((box) => box.depth === selected.depth && !box.element.hidden);
    if (event.key === 'ArrowUp') select(selected.caller);
    else if (event.key === 'ArrowDown')
      select(boxes.find((box) => box.caller === selected && !box.element.hidden));
    else if (event.key === 'ArrowLeft') select(row[row.indexOf(selected) - 1]);
    else if (event.key === 'ArrowRight') select(row[row.indexOf(selected) + 1]);
    else if (event.key === 'Enter' || event.key === ' ') zoom(selected === zoomed ? undefined : selected);
    else if (event.key === 'Escape') zoom(undefined);
    else return;
    event.preventDefault();
    selected.element.scrollIntoView({ block: 'nearest' });
  });
  zoom(undefined);
}
