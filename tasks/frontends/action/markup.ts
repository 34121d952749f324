// Text from a profile, made fit for a job summary or a comment. It goes only inside a block of HTML with no empty
// line, where GitHub reads no Markdown.
import { plainText } from '../../../symbolicator';

const MAX_TEXT = 1000;
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  // Bots look for these two in a comment's source.
  '@': '&commat;',
  '#': '&num;',
};
/** Outside `code`, GitHub makes links and pictures of @names, #1, GH-1, commits, addresses and :emoji:. */
const LINKED = /[@:#]\S|www\.|gh-\d|[\da-f]{7}/i;

export function code(untrusted: string): string {
  return `<code>${escape(oneLine(untrusted))}</code>`;
}

/** A sentence that may hold names. */
export function prose(sentence: string): string {
  return oneLine(sentence).replace(/\S+/g, (word) =>
    LINKED.test(word) ? `<code>${escape(word)}</code>` : escape(word),
  );
}

export function link(url: string | undefined, markup: string): string {
  return url ? `<a href="${escape(url)}">${markup}</a>` : markup;
}

export function paragraph(...parts: (string | false | undefined)[]): string {
  return parts.some(Boolean) ? `<p>${parts.filter(Boolean).join(' ')}</p>\n\n` : '';
}

export function tableRow(cells: string[], tag: 'td' | 'th' = 'td'): string {
  return `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>\n`;
}

/** The markup of the first items, as many as fit into `bytes`. */
export function asManyAsFit<Item>(items: Item[], render: (item: Item) => string, bytes: number): string[] {
  const parts = [];
  for (const item of items) {
    const part = render(item);
    if ((bytes -= Buffer.byteLength(part)) < 0) break;
    parts.push(part);
  }
  return parts;
}

function oneLine(untrusted: string): string {
  return plainText(untrusted.length > MAX_TEXT ? `${untrusted.slice(0, MAX_TEXT)}…` : untrusted);
}

function escape(value: string): string {
  return value.replace(/[&<>"@#`|[\]*\\$]/g, (each) => ENTITIES[each] ?? `&#${each.charCodeAt(0)};`);
}
