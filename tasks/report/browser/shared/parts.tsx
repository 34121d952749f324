// Small pieces that both pages use. base.css has their styles.
import type { ComponentChildren, VNode } from 'preact';
import { percent } from './format';
import { sourcePath, sourceUrl } from './source-names';

export type Tone = 'error' | 'warning' | 'note' | 'ok';

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

interface TableProps {
  label: string;
  /** One that starts with `#` stands over numbers. */
  headings: string[];
  class?: string;
  children: ComponentChildren;
}

/** It scrolls by itself on a narrow screen. */
export function Table({ label, headings, class: kind = '', children }: TableProps): VNode {
  return (
    <div class={`scroll ${kind}`}>
      <table aria-label={label}>
        <thead>
          <tr>
            {headings.map((text) =>
              text[0] === '#' ? <th class="num">{text.slice(1)}</th> : <th>{text}</th>,
            )}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** A share, and behind it a bar that the share `full` would fill. */
export function ShareCell({ share, full = 1 }: { share: number; full?: number }): VNode {
  return (
    <td class="num bar" style={{ '--share': `${Math.round((share / full) * 100) || 0}%` }}>
      {percent(share)}
    </td>
  );
}

/** `name.c:12`, as a link if the file's name says where it is served. */
export function SourceLink({ file, line }: { file: string; line?: number }): VNode {
  const place = `${sourcePath(file).split(/[\\/]/).at(-1) || file}${line ? `:${line}` : ''}`;
  const url = sourceUrl(file, line);
  if (!url) return <span title={file}>{place}</span>;
  return (
    <a href={url} title={file} target="_blank" rel="noreferrer">
      {place}
    </a>
  );
}
